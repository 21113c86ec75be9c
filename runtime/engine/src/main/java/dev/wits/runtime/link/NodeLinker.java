package dev.wits.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.TaskContext;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.state.BlackboardSlots;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.scoring.LinkedTargets;
import dev.wits.runtime.scoring.ScoringContext;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Links one node of a program. */
final class NodeLinker extends NodeContext {
    private final ProgramLinker program;
    private final CompiledNode source;
    private Map<CompiledNode, List<NodeLinker>> parts = Map.of();
    private List<NodeLinker> inside = List.of();
    private List<NodeLinker> children = List.of();
    int index;
    int runningWord;
    private boolean runsJobs;
    private @Nullable Task made;

    NodeLinker(ProgramLinker program, CompiledNode source, CallFrame frame) {
        super(program.library, program.library.bindings, new NodeSite(source, frame), program.layout);
        this.program = program;
        this.source = source;
    }

    /** Returns the nodes inside this one, all of which must be made before it is. */
    List<NodeLinker> expand() {
        if (source.is(TreeNodes.RUN)) {
            // A parameter that was given a name is as good as the name, unless there are arguments to be checked.
            Value behavior = value("Behavior");
            if (behavior instanceof Constant fixed
                    && (!source.runsAJob() || source.arguments().isEmpty())) {
                children = callee(fixed);
            } else {
                runsJobs = true;
                program.jobs(site);
            }
        } else if (!source.children().isEmpty()) {
            children = linkersOf(source.children());
        }
        inside = children;
        if (!source.parts().isEmpty()) {
            inside = new ArrayList<>(children);
            parts = new HashMap<>();
            expandParts(source);
        }
        return inside;
    }

    private void expandParts(CompiledNode owner) {
        for (CompiledNode part : owner.parts()) {
            if (part.is(Parts.SENSORS) && owner.parent().isEmpty()) {
                continue; // They stand beside the behaviour's root, which they outlast.
            }
            List<NodeLinker> nodes = linkersOf(part.is(Parts.SENSORS) ? List.of(part) : part.children());
            parts.put(part, nodes);
            inside.addAll(nodes);
            expandParts(part);
        }
    }

    /** Returns the sensors of the behaviour whose root this is. They are linked straight after it, with the same parent. */
    Optional<NodeLinker> sensors() {
        return linkersOf(site.frame().behavior().definition().parts(Parts.SENSORS)).stream()
                .findFirst();
    }

    /** A planner's methods, branches and tasks never do, so what is in them runs inside the planner itself. */
    boolean runs() {
        return source.is(PlanNodes.STEP) || Planning.homesOf(source.type()).isEmpty();
    }

    Task make() {
        made = runsJobs ? program.makeJobRun(this, site) : NodeKinds.make(this);
        List<Task> within = madeOf(inside);
        made.seal(within, runs());
        program.listeners.add(made, within);
        children = List.of();
        inside = List.of();
        parts = Map.of();
        return made;
    }

    Task made() {
        return requireNonNull(made);
    }

    @Override
    public TaskContext basis() {

        Value when = optionalValue("When");
        Value during = optionalValue("While");
        List<Task> onExit = parts.isEmpty() ? List.of() : nodesIn(source, Parts.ON_EXIT);
        return new TaskContext(site, index, runningWord, when, during, draws, onExit, madeOf(children));
    }

    @Override
    public LoopEvents loopEvents(Task body) {
        return program.loopEvents(body, !source.is(Definitions.MACHINE));
    }

    @Override
    public List<Task> nodesIn(CompiledNode part) {
        return madeOf(parts.getOrDefault(part, List.of()));
    }

    // These two run for every node, where streams took a tenth of the time of loading a bundle.
    private static List<Task> madeOf(List<NodeLinker> linkers) {
        if (linkers.isEmpty()) {
            return List.of();
        }
        List<Task> tasks = new ArrayList<>(linkers.size());
        linkers.forEach(linker -> tasks.add(linker.made()));
        return tasks;
    }

    private List<NodeLinker> linkersOf(List<CompiledNode> nodes) {
        List<NodeLinker> linkers = new ArrayList<>(nodes.size());
        nodes.forEach(node -> linkers.add(new NodeLinker(program, node, site.frame())));
        return linkers;
    }

    /** Returns the root of the behaviour that it names, and then any sensors. */
    private List<NodeLinker> callee(Constant name) {
        CompiledBehavior callee = name.value() instanceof String text
                ? program.library.program.behaviors().get(text)
                : null;
        if (callee == null || isInsideItsOwnCall(site, callee)) {
            return List.of();
        }
        Map<Variable, Value> parameters = new LinkedHashMap<>();
        callee.parameters().forEach(parameter -> parameters.put(parameter.variable(), argument(parameter)));
        NodeLinker root = program.call(callee, site, parameters);
        return root.sensors().map(sensors -> List.of(root, sensors)).orElse(List.of(root));
    }

    /** Only a behaviour that an expression chooses can lead back here; checking has refused the other cycles. */
    static boolean isInsideItsOwnCall(NodeSite run, CompiledBehavior callee) {
        for (CallFrame frame = run.frame();
                frame.caller() != null;
                frame = frame.caller().frame()) {
            if (frame.caller().node().equals(run.node())
                    && frame.behavior().name().equals(callee.name())) {
                return true;
            }
        }
        return false;
    }

    private Value argument(Parameter parameter) {
        if (parameter.isOutput() && !source.arguments().containsKey(parameter.name())) {
            return BlackboardSlots.local(parameter.variable(), allocator());
        }
        Expr written = source.argumentFor(parameter);
        Value value = parameter.isOutput() ? link(written) : expressions.link(written, parameter.type());
        program.measureArgument(value, written, site);
        return value;
    }

    @Override
    public LinkedVariable facts() {
        return program.tableOf(declared());
    }

    @Override
    public CallFrame frameOf(CompiledBehavior named, NodeSite reference) {
        return program.frame(named, reference, Map.of(), null);
    }

    @Override
    public NodeSetup setup() {
        DeclaredType type = declared();
        Map<String, Value> arguments = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        type.parameters().forEach(parameter -> arguments.put(parameter.name(), argument(parameter)));
        Map<String, CompiledNode> targets = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        source.parts(ScoringParts.TARGET).forEach(target -> targets.put(target.text("For"), target));
        allocator().requireSame("targets", List.copyOf(targets.values()));
        for (CompiledNode target : source.parts(ScoringParts.TARGET)) {
            arguments.put(target.text("For"), LinkedTargets.ofAction(new ScoringContext(this, target), draws));
        }
        return new NodeSetup(type.name(), arguments, allocator());
    }
}
