package dev.wits.protocol.history;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sums up what an agent does from how its nodes stand. It runs for each agent on each tick, and never changes. */
final class ActivityFinder {
    private static final Comparator<Active> OUTERMOST_FIRST = Comparator.comparingInt(
                    (Active each) -> each.calls().size())
            .thenComparingInt(each -> each.part().depth())
            .thenComparingInt(each -> each.part().element().start());

    /** By key. What only senses, or runs on the way in or out, is left out. */
    private final Map<String, Part> parts = new HashMap<>();

    /** The keys of the {@code Run}s that choose a job by an expression. */
    private final Set<String> jobRunners = new HashSet<>();

    private record Part(String key, Element element, int depth, boolean isDecision, boolean isNamed, String label) {}

    private record Active(Part part, List<String> calls) {
        boolean holds(Active inner) {
            Element element = part.element();
            return inner.calls.equals(calls)
                    ? inner.part.depth() > part.depth()
                            && inner.part.element().outwards().anyMatch(element::equals)
                    : inner.calls.size() > calls.size();
        }
    }

    ActivityFinder(NodeIndex index) {
        for (Element element : index.all()) {
            if (element.outwards().noneMatch(ActivityFinder::isAside)) {
                String key = index.keyOf(element);
                if (element.is(TreeNodes.RUN) && element.value("Behavior").startsWith("{")) {
                    jobRunners.add(key);
                }
                int depth = (int) element.outwards().count();
                boolean isNamed = !element.value("Name").isEmpty();
                parts.put(key, new Part(key, element, depth, isDecision(element), isNamed, NodeIndex.label(element)));
            }
        }
    }

    private static boolean isAside(Element element) {
        return element.is(Parts.SENSORS, MachineParts.TRANSITION)
                || (element.has(Trait.HOLDER) && !element.is(MachineParts.DO));
    }

    private static boolean isDecision(Element element) {
        return element.is(MachineParts.STATE, MachineParts.FINAL, ScoringParts.OPTION, PlanNodes.BRANCH, PlanNodes.GOAL)
                || (element.isNode() && element.isIn(Trait.CHOOSES));
    }

    Activity of(AgentState mind) {
        List<Active> running = new ArrayList<>();
        mind.forEachNode(node -> {
            if (node.status() == Status.RUNNING) {
                add(node, running);
            }
        });
        Activity decided = decisionsAmong(running);
        if (decided != null) {
            return decided;
        }
        // What begins and ends within a tick is all that a behaviour of instant actions ever shows.
        List<Active> done = new ArrayList<>();
        mind.forEachNode(node -> {
            boolean hasEndedWell = node.status() == Status.SUCCESS || node.status() == Status.ENDED;
            if (hasEndedWell && node.lastTick(mind.tick()) == mind.tick()) {
                add(node, done);
            }
        });
        boolean isAtWork = running.stream().anyMatch(ActivityFinder::isWork);
        decided = isAtWork ? null : decisionsAmong(done);
        return decided != null ? decided : workAmong(isAtWork ? running : done);
    }

    private void add(NodeState node, List<Active> active) {
        Part part = parts.get(node.node());
        for (String call : node.calls()) {
            part = parts.containsKey(call) ? part : null;
        }
        if (part != null) {
            active.add(new Active(part, node.calls()));
        }
    }

    private @Nullable Activity decisionsAmong(List<Active> active) {
        active.sort(OUTERMOST_FIRST);
        Active outer = null;
        Active inner = null;
        Active inJob = null;
        for (Active each : active) {
            if (!each.calls().isEmpty()
                    && jobRunners.contains(each.calls().get(each.calls().size() - 1))) {
                inJob = each;
            }
            if (each.part().isDecision()) {
                // A state that only groups others says less than the one inside it.
                outer = outer == null || isSubstate(each, outer) ? each : outer;
                inner = inner == null || !isAbreast(each, inner) ? each : inner;
            }
        }
        if (inJob != null
                && (inner == null || inJob.calls().size() > inner.calls().size())) {
            // The choice of a job is then the innermost decision.
            String job = NodeIds.definitionOf(inJob.part().element()).value("Name");
            String run = inJob.calls().get(inJob.calls().size() - 1);
            return outer == null
                    ? new Activity(job, run, job, run)
                    : new Activity(nameOf(outer, active), outer.part().key(), job, run);
        }
        return outer == null || inner == null
                ? null
                : new Activity(
                        nameOf(outer, active),
                        outer.part().key(),
                        nameOf(inner, active),
                        inner.part().key());
    }

    private static boolean isSubstate(Active inner, Active outer) {
        return inner.part().element().has(Trait.STATE) && inner.calls().equals(outer.calls()) && outer.holds(inner);
    }

    private static boolean isAbreast(Active one, Active other) {
        return one.calls().size() == other.calls().size()
                && one.part().depth() == other.part().depth();
    }

    /** A branch without a name goes by the first named thing inside it, or else by its action. */
    private static String nameOf(Active decision, List<Active> active) {
        if (decision.part().isNamed()) {
            return decision.part().label();
        }
        return active.stream()
                .filter(each -> decision.holds(each) && (each.part().isNamed() || isWork(each)))
                .findFirst()
                .orElse(decision)
                .part()
                .label();
    }

    /** A behaviour that decides nothing shows its action. */
    private static Activity workAmong(List<Active> active) {
        return active.stream()
                .filter(ActivityFinder::isWork)
                .map(Active::part)
                .min(Comparator.comparing(part -> part.element().has(Trait.WAITS)))
                .map(part -> new Activity(part.label(), part.key(), part.label(), part.key()))
                .orElse(Activity.NONE);
    }

    private static boolean isWork(Active active) {
        Element element = active.part().element();
        return element.is(TreeNodes.ACTION, TreeNodes.SCRIPT) || element.has(Trait.WAITS);
    }
}
