package dev.wits.diagram.machine;

import dev.wits.program.catalogue.MachineParts;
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
        if (element.is(MachineParts.STATE)) {
            return Optional.of(element.flag("Parallel") ? PARALLEL : PLAIN);
        }
        if (element.is(MachineParts.HISTORY)) {
            return Optional.of(element.flag("Deep") ? DEEP_HISTORY : HISTORY);
        }
        return element.is(MachineParts.FINAL) ? Optional.of(FINAL) : Optional.empty();
    }

    public boolean canHoldStates() {
        return this == PLAIN || this == PARALLEL;
    }

    public boolean isHistory() {
        return this == HISTORY || this == DEEP_HISTORY;
    }
}
