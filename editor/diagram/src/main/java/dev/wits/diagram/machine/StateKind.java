package dev.wits.diagram.machine;

import dev.wits.schema.xml.Element;
import java.util.Optional;

/** What a box in a machine stands for. */
public enum StateKind {
    PLAIN,
    PARALLEL,
    FINAL,
    HISTORY,
    DEEP_HISTORY;

    /** Returns the kind of a state, a final state or a history. Anything else has none. */
    static Optional<StateKind> of(Element element) {
        if (element.is("State")) {
            return Optional.of(element.value("Parallel").equalsIgnoreCase("true") ? PARALLEL : PLAIN);
        }
        if (element.is("History")) {
            return Optional.of(element.value("Deep").equalsIgnoreCase("true") ? DEEP_HISTORY : HISTORY);
        }
        return element.is("Final") ? Optional.of(FINAL) : Optional.empty();
    }

    public boolean canHoldStates() {
        return this == PLAIN || this == PARALLEL;
    }

    public boolean isHistory() {
        return this == HISTORY || this == DEEP_HISTORY;
    }
}
