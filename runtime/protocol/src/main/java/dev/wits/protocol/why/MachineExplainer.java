package dev.wits.protocol.why;

import static dev.wits.protocol.NodeIndex.label;
import static dev.wits.protocol.NodeIndex.title;
import static dev.wits.protocol.why.NodeStates.because;
import static dev.wits.protocol.why.NodeStates.parentOf;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Answers for the states and transitions of machines.
 *
 * @param goOn goes on from an answer to that for another element
 */
record MachineExplainer(NodeStates states, BiFunction<Why, Element, Why> goOn) {

    Why state(Element state) {
        if (states.isRunning(state)) {
            NodeState active = states.stateOf(state).orElseThrow();
            return because(title(state) + " has been active since tick " + active.tick() + ".", active);
        }
        Why answer = Why.of(title(state) + " is not active."
                + states.stateOf(state)
                        .map(last -> " It was left at tick " + last.tick() + ".")
                        .orElse(""));
        Element machine = NodeIds.definitionOf(state);
        if (!states.isRunning(machine)) {
            return goOn.apply(answer, machine);
        }
        List<Element> ways = states.index().all().stream()
                .filter(element -> element.is(MachineParts.TRANSITION)
                        && NodeIds.definitionOf(element).equals(machine)
                        && NameLists.names(element.value("To")).contains(state.value("Name")))
                .toList();
        List<Element> open = ways.stream()
                .filter(way -> states.isRunning(parentOf(way).orElseThrow()))
                .toList();
        for (Element way : open) {
            answer = goOn.apply(answer, way);
        }
        Element parent = parentOf(state).orElseThrow();
        if (!open.isEmpty()) {
            return answer;
        }
        return states.isRunning(parent)
                ? answer.and("No transition leads straight to it from " + activeIn(parent) + ".")
                : goOn.apply(answer, parent);
    }

    private String activeIn(Element parent) {
        return parent.children(MachineParts.STATE).stream()
                .filter(states::isRunning)
                .map(NodeIndex::label)
                .findFirst()
                .orElse("an active state");
    }

    Why transition(Element transition) {
        Element source = parentOf(transition).orElseThrow();
        String subject = title(transition) + " from " + label(source);
        NodeState state = states.current(transition).orElse(null);
        if (state != null) {
            String fired = " fired at tick " + states.mind().tick() + ".";
            return because(subject + (state.status() == Status.SUCCESS ? fired : " was held back."), state);
        }
        NodeState last = states.stateOf(transition).orElse(null);
        if (!states.isRunning(source)) {
            return Why.of(subject + " cannot fire, since " + label(source) + " is not active."
                    + (last != null && last.status() == Status.SUCCESS
                            ? " It last fired at tick " + last.tick() + "."
                            : ""));
        }
        Why waiting = missedEnd(transition, source)
                .map(ended -> Why.of(subject + " cannot fire until " + label(source) + " is entered again.")
                        .and(ended))
                .orElseGet(() -> Why.of(subject + trigger(transition, source)));
        return last != null && last.status() == Status.REFUSED
                ? waiting.and(because("It was held back at tick " + last.tick() + ".", last))
                : waiting;
    }

    /** Says so if the end of the work, at which alone a transition with {@code On} is tried, has come and gone. */
    private Optional<String> missedEnd(Element transition, Element source) {
        Element work = source.child(MachineParts.DO)
                .filter(body -> !transition.value("On").isEmpty() && !body.flag("Repeat"))
                .flatMap(body -> body.enabledNodes().stream().findFirst())
                .orElse(null);
        if (work == null || states.isRunning(work)) {
            return Optional.empty();
        }
        long entered = states.stateOf(source).orElseThrow().tick();
        String ended = "The work of " + label(source) + " has already ended";
        String rule = ", and such a transition is tried only at that moment.";
        return states.stateOf(work)
                .filter(last -> last.tick() >= entered && last.status() != Status.ABORTED)
                .map(last -> ended + (last.status() == Status.SUCCESS ? ", in Success" : ", in Failure") + " at tick "
                        + last.tick() + rule)
                // Work starts by the tick after its state's entry, so it ended before the watching began.
                .or(() ->
                        Optional.of(ended + rule).filter(unused -> states.mind().tick() > entered + 1));
    }

    private static String trigger(Element transition, Element source) {
        if (!transition.value("Event").isEmpty()) {
            return " waits for the event `" + transition.value("Event") + "`.";
        }
        return transition.value("On").isEmpty()
                ? " was not tried at this tick."
                : " waits for the work of " + label(source) + " to end in " + transition.value("On") + ".";
    }
}
