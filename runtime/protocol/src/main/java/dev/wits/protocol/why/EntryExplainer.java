package dev.wits.protocol.why;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Entry;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says how something that runs came to: by which transition, or by taking over from which branch. */
record EntryExplainer(NodeStates states) {
    /** Adds the entry of an element, or else of the nearest state or branch around it that has one. */
    Why andHowItBegan(Element subject, Why answer) {
        if (!states.isRunning(subject)) {
            return answer;
        }
        List<String> calls =
                new ArrayList<>(states.stateOf(subject).orElseThrow().calls());
        Collections.reverse(calls);
        return Stream.concat(Stream.of(subject), calls.stream().flatMap(key -> states.index().find(key).stream()))
                .flatMap(Element::outwards)
                .filter(element -> element.parent().isPresent())
                .flatMap(element -> entryOf(element)
                        // That a state around it is merely the first would explain nothing.
                        .filter(entry -> element.equals(subject) || entry.node() != null)
                        .map(entry -> with(answer, element, entry, element.equals(subject)))
                        .stream())
                .findFirst()
                .orElse(answer);
    }

    /** Adds the entry of an element that an answer has gone on to, if it has one. */
    Why andItsOwn(Element element, Why answer) {
        return entryOf(element)
                .map(entry -> with(answer, element, entry, false))
                .orElse(answer);
    }

    private Optional<Entry> entryOf(Element element) {
        return states.stateOf(element).map(NodeState::entry);
    }

    private static Why with(Why answer, Element element, Entry entry, boolean isSubject) {
        String when = "At tick " + entry.tick() + ", ";
        Why began = answer.and(when + NodeIndex.label(element) + " " + entry.how() + ".");
        FailureCause reason = entry.reason();
        List<String> sentences = (reason == null ? began : began.and(reason.text() + ".")).sentences();
        if (!isSubject) {
            return new Why(sentences, answer.culprit(), answer.write());
        }
        // From a state, "Go there" leads to its transition, and not past that to a write.
        return new Why(sentences, entry.node(), reason == null || element.has(Trait.STATE) ? null : reason.write());
    }
}
