package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.Set;

/** A change of a variable in one direction. True is above false. Values with no order always shift both ways. */
record VariableShift(LinkedVariable variable, boolean up) {
    static Set<VariableShift> eitherWay(LinkedVariable variable) {
        return Set.of(new VariableShift(variable, true), new VariableShift(variable, false));
    }
}
