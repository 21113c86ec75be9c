package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Cell;
import java.util.Set;

/** A change of a variable in one direction. True is above false. Values with no order always shift both ways. */
record Shift(Cell variable, boolean up) {
    static Set<Shift> eitherWay(Cell variable) {
        return Set.of(new Shift(variable, true), new Shift(variable, false));
    }
}
