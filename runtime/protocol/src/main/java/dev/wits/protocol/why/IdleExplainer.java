package dev.wits.protocol.why;

import static dev.wits.protocol.NodeIndex.label;
import static dev.wits.protocol.NodeIndex.title;
import static dev.wits.protocol.why.NodeStates.because;
import static dev.wits.protocol.why.NodeStates.parentOf;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Answers for a node that did not run, by climbing to what kept it from running. */
final class IdleExplainer {
    private final NodeIndex index;
    private final NodeStates states;
    private final long now;
    private final String agent;
    private final PlanExplainer planExplainer;
    private final SetExplainer setExplainer;
    private final JobExplainer jobExplainer;

    /** Goes on from an answer to that for another element. */
    private final BiFunction<Why, Element, Why> then;

    IdleExplainer(NodeIndex index, NodeStates states, String agent, BiFunction<Why, Element, Why> then) {
        this.index = index;
        this.states = states;
        this.now = states.mind().tick();
        this.agent = agent;
        this.planExplainer = new PlanExplainer(index, states.mind());
        this.setExplainer = new SetExplainer(index, states.mind());
        this.jobExplainer = new JobExplainer(states);
        this.then = then;
    }

    Why notReached(Element node) {
        String last = states.stateOf(node)
                .filter(state -> state.status() != Status.REFUSED)
                .map(state -> " It last ran at tick " + state.tick() + ".")
                .orElse("");
        return blockedAbove(node, Why.of(title(node) + " was not reached at tick " + now + "." + last));
    }

    /** Climbs to the first node that was ticked, and says what that did instead. */
    Why blockedAbove(Element node, Why sofar) {
        Element parent = parentOf(node).map(setExplainer::userOf).orElse(null);
        if (parent == null || parent.is(Definitions.TREE)) {
            return notCalled(parent == null ? node : parent, sofar);
        }
        if (parent.is(Parts.SENSORS)) {
            return then.apply(sofar, parent);
        }
        if (parent.has(Trait.HOLDER)) {
            Element owner = parentOf(parent).orElseThrow();
            return parent.is(MachineParts.DO) && states.isRunning(owner)
                    ? sofar.and("The work of " + label(owner) + " has ended, or has yet to start."
                            + (owner.is(MachineParts.STATE) && !parent.flag("Repeat")
                                    ? " It runs once for each entry, unless it has Repeat."
                                    : ""))
                    : parent.is(MachineParts.DO)
                            ? then.apply(sofar, owner)
                            : sofar.then(
                                    Why.of("It runs only in the " + parent.tag() + " of " + label(owner) + "."),
                                    index.keyOf(owner));
        }
        if (parent.is(MachineParts.TRANSITION)
                || isUpToAPlanner(parent)
                || parent.isDisabled()
                || states.isSuspended(parent)) {
            return then.apply(sofar, parent);
        }
        NodeState above = states.current(parent)
                .filter(state -> state.status() != Status.ABORTED)
                .orElse(null);
        if (above == null) {
            return blockedAbove(parent, sofar);
        }
        if (hasHadItsTurn(node, parent, above)) {
            return sofar.then(
                    Why.of(title(parent) + " does not start a child again once that has ended, unless it has Restart."),
                    index.keyOf(parent));
        }
        Optional<Element> rival = parent.enabledNodes().stream()
                .filter(child -> !child.equals(node)
                        && states.current(child).isPresent()
                        && !states.isNow(child, Status.ABORTED, Status.SUSPENDED))
                .reduce((first, second) -> states.isRunning(first) ? first : second);
        if (above.status() == Status.REFUSED || rival.isEmpty()) {
            return then.apply(sofar, parent);
        }
        boolean passed = rival.get().start() > node.start();
        Why instead = sofar.and(
                title(parent) + (passed ? " had gone on to " : " got no further than ") + label(rival.get()) + ".");
        return states.stateOf(node)
                .filter(last -> passed && last.cause() != null && last.tick() >= above.tick())
                .map(last -> instead.then(
                        because("It gave up on " + label(node) + " at tick " + last.tick() + ".", last),
                        index.keyOf(node)))
                .orElseGet(() -> then.apply(instead, rival.get()));
    }

    /** Climbs to the {@code Resumable} that holds a node, and says why that does not run. */
    Why untilResumed(Element node, Why sofar) {
        return node.outwards()
                .skip(1)
                .filter(outer -> outer.is(TreeNodes.RESUMABLE))
                .findFirst()
                .map(holder -> then.apply(sofar.and("It goes on when " + label(holder) + " runs again."), holder))
                .orElseGet(() -> notCalled(NodeIds.definitionOf(node), sofar));
    }

    /** A Parallel starts all its children in its first tick, so one that it later leaves alone has had its turn. */
    private boolean hasHadItsTurn(Element child, Element parent, NodeState above) {
        boolean pastItsFirstTick = above.status() == Status.RUNNING && (above.tick() < now || above.cause() != null);
        return parent.is(TreeNodes.PARALLEL)
                && !parent.flag("Restart")
                && pastItsFirstTick
                && states.current(child).isEmpty();
    }

    private Why notCalled(Element definition, Why sofar) {
        List<Element> callers = index.all().stream()
                .filter(element ->
                        element.is(TreeNodes.RUN) && element.value("Behavior").equals(definition.value("Name")))
                .toList();
        Optional<Element> likeliest = callers.stream()
                .filter(this::isInAgentsBehavior)
                .max(Comparator.comparingLong(caller ->
                        states.stateOf(caller).map(state -> state.lastTick(now)).orElse(-1L)));
        if (likeliest.isPresent()) {
            return then.apply(sofar, likeliest.get());
        }
        Why idle = sofar.and(agent + " was not running " + definition.value("Name") + ".");
        return jobExplainer
                .likeliestCallerOf(definition)
                .map(run -> jobExplainer
                        .otherChoice(run, definition)
                        .map(choice -> idle.then(Why.of(choice), index.keyOf(run)))
                        .orElseGet(() -> then.apply(sofar, run)))
                .orElse(idle);
    }

    private boolean isInAgentsBehavior(Element element) {
        Element definition = NodeIds.definitionOf(element);
        return states.stateOf(definition).isPresent()
                || definition.children().stream()
                        .anyMatch(child -> states.stateOf(child).isPresent());
    }

    /** A step that is at work answers for itself, as any node does. */
    boolean isUpToAPlanner(Element element) {
        return planExplainer.decides(element)
                && (states.current(element).isEmpty()
                        || element.is(PlanNodes.METHOD, PlanNodes.BRANCH, PlanNodes.GOAL));
    }
}
