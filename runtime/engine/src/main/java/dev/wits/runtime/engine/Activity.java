package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.ActiveNode;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.ActiveStates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers a game that asks what an agent is doing. Asking changes nothing. */
final class Activity {
    private Activity() {}

    /** An active element, and those directly inside it. */
    private record Branch(CompiledNode element, List<Branch> inside) {
        Branch add(CompiledNode inner) {
            Branch branch = new Branch(inner, new ArrayList<>());
            inside.add(branch);
            return branch;
        }
    }

    /** A running task's branch, and those of its active states, options or parts of a plan. */
    private record Running(Branch own, Map<CompiledNode, Branch> parts) {
        /** Returns the innermost of them that an element is written in. */
        Branch around(CompiledNode element) {
            Optional<CompiledNode> at = element.parent();
            while (at.isPresent() && !parts.containsKey(at.get())) {
                at = at.get().parent();
            }
            return at.map(parts::get).orElse(own);
        }
    }

    static boolean isIn(LiveAgent agent, String state) {
        ActiveStates own = agent.program().frame().machine();
        return (own != null && own.isIn(agent, state))
                || agent.program().jobs().anyLoaded(agent, LinkedJob::isIn, state);
    }

    /** Every machine that has ended keeps its final state, but only the agent's own stays there. */
    static List<String> states(LiveAgent agent) {
        ActiveStates own = agent.program().frame().machine();
        return agent.machines().stream()
                .filter(machine -> machine.equals(own) || machine.isRunning(agent))
                .flatMap(machine -> machine.names(agent).stream())
                .toList();
    }

    static boolean isRunning(LiveAgent agent, String name) {
        return agent.program().jobs().anyLoaded(agent, Activity::isRunningIn, name);
    }

    private static boolean isRunningIn(LinkedJob job, LiveAgent agent, String name) {
        List<Task> nodes = job.nodes;
        for (int i = 0; i < nodes.size(); i++) {
            Task task = nodes.get(i);
            if (isUnderWay(task, agent)) {
                CompiledNode node = task.site().node();
                if (node.label().equals(name)
                        || (!name.isEmpty() && typeOf(node).equalsIgnoreCase(name))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isUnderWay(Task task, LiveAgent agent) {
        return task.isRunning(agent) && !task.isRestarting(agent);
    }

    private static String typeOf(CompiledNode node) {
        return node.values().get("Type") instanceof Expr.Constant type && type.value() instanceof String name
                ? name
                : "";
    }

    static List<ActiveNode> nodes(LiveAgent agent) {
        LinkedBehavior program = agent.program();
        Branch top = new Branch(program.frame().behavior().definition(), new ArrayList<>());
        Map<Integer, Running> running = new HashMap<>(Map.of(-1, new Running(top, Map.of())));
        for (Task task : agent.nodes()) {
            Running parent = running.get(LinkedJob.parentOf(task));
            boolean isOwnMachine = task.index() == 0 && program.endsForGood();
            if (parent != null && (isUnderWay(task, agent) || isOwnMachine)) {
                CompiledNode element = task.site().node();
                Branch outer = parent.around(element);
                // A machine or the like would only repeat the name of the Run, or the agent's behaviour, that it is.
                boolean repeats = element.parent().isEmpty()
                        && element.label().equals(outer.element().label());
                Running found = new Running(repeats ? outer : outer.add(element), new HashMap<>());
                for (NodeSite part : task.activeParts(agent)) {
                    found.parts().put(part.node(), found.around(part.node()).add(part.node()));
                }
                running.put(task.index(), found);
            }
        }
        List<ActiveNode> outline = new ArrayList<>();
        list(top, 0, outline);
        return List.copyOf(outline);
    }

    private static void list(Branch outer, int depth, List<ActiveNode> outline) {
        for (Branch branch : outer.inside()) {
            CompiledNode node = branch.element();
            outline.add(new ActiveNode(node.type().name(), typeOf(node), node.label(), node.path(), depth));
            list(branch, depth + 1, outline);
        }
    }

    static Optional<String> show(LiveAgent agent, String name) {
        CallFrame frame = agent.program().frame();
        Variable variable = frame.behavior().variables().get(name);
        return Optional.ofNullable(variable).map(found -> frame.valueOf(found).show(agent));
    }
}
