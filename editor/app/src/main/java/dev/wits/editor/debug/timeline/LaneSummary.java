package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.NodeState;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sums up what an agent does at one tick, as a word or two for each lane. */
final class LaneSummary {
    /** No behaviour can have this name. */
    static final String ACTIONS = "";

    private final List<Element> running = new ArrayList<>();

    /** What began and succeeded within the tick, which is all that a tree of instant actions ever shows. */
    private final List<Element> done = new ArrayList<>();

    private final NodeIndex index;
    private final Map<Element, Integer> depths = new LinkedHashMap<>();

    /**
     * One lane's entry.
     *
     * @param lane a behaviour's name, or {@link #ACTIONS}
     * @param depth through how many others that behaviour is run
     */
    record Doing(String lane, int depth, Tone tone, String text, String node) {}

    private LaneSummary(AgentState mind, NodeIndex index) {
        this.index = index;
        for (NodeState node : mind.nodes()) {
            boolean runs = node.status() == NodeState.Status.RUNNING;
            if (runs || (node.status() == NodeState.Status.SUCCESS && node.lastTick(mind.tick()) == mind.tick())) {
                index.find(node.node()).ifPresent(element -> {
                    (runs ? running : done).add(element);
                    depths.merge(NodeIds.definitionOf(element), node.calls().size(), Math::min);
                });
            }
        }
    }

    static List<Doing> of(AgentState mind, NodeIndex index) {
        LaneSummary laneSummary = new LaneSummary(mind, index);
        List<Doing> all = new ArrayList<>();
        laneSummary.depths.forEach((behavior, depth) -> {
            Tone tone = Icon.of(behavior).tone();
            laneSummary
                    .describe(behavior.value("Name"), depth, tone, laneSummary.choicesIn(behavior, depth))
                    .ifPresent(all::add);
        });
        laneSummary
                .describe(ACTIONS, Integer.MAX_VALUE, Tone.SUCCESS, laneSummary.actions())
                .ifPresent(all::add);
        return all;
    }

    private Optional<Doing> describe(String lane, int depth, Tone tone, List<Element> active) {
        String text = active.stream().map(NodeIndex::label).distinct().collect(Collectors.joining(" + "));
        return active.stream().findFirst().map(first -> new Doing(lane, depth, tone, text, index.keyOf(first)));
    }

    private List<Element> choicesIn(Element behavior, int depth) {
        Predicate<Element> inside = element -> NodeIds.definitionOf(element).equals(behavior);
        if (behavior.is(Definitions.MACHINE)) {
            List<Element> states =
                    among(running, inside.and(element -> element.is(MachineParts.STATE, MachineParts.FINAL)));
            return among(states, state -> states.stream().noneMatch(other -> isChild(other, state)));
        }
        if (behavior.is(Definitions.UTILITY, Definitions.OPTION_SET)) {
            return among(running, inside.and(element -> element.is(ScoringParts.OPTION)));
        }
        if (behavior.has(Trait.PLANS_INSIDE)) {
            return among(running, inside.and(element -> element.is(PlanNodes.BRANCH, PlanNodes.GOAL)));
        }
        Predicate<Element> chosen = element -> element.isIn(Trait.CHOOSES);
        // A tree that chooses nothing has a lane only if it is the agent's own, and there its top node's children show.
        Predicate<Element> nearTop = element -> depth == 0
                && element.parent().filter(top -> isChild(top, behavior)).isPresent();
        return Stream.of(
                        among(running, inside.and(chosen)),
                        among(done, inside.and(chosen)),
                        among(running, inside.and(nearTop)))
                .flatMap(found -> found.stream().min(Comparator.comparingInt(Element::start)).stream())
                .limit(1)
                .toList();
    }

    private List<Element> actions() {
        Predicate<Element> action = element -> element.is(TreeNodes.ACTION);
        Predicate<Element> wait = element -> element.has(Trait.WAITS);
        return Stream.of(among(running, action), among(running, wait), among(done, action))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Element> among(List<Element> elements, Predicate<Element> wanted) {
        return elements.stream().filter(wanted).toList();
    }

    private static boolean isChild(Element child, Element parent) {
        return child.parent().filter(parent::equals).isPresent();
    }
}
