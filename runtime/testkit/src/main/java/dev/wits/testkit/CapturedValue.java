package dev.wits.testkit;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;

/**
 * A value as it was at one moment.
 *
 * @param number its value if it is a number, and otherwise NaN
 */
record CapturedValue(String text, double number) {
    static final double TOLERANCE = 1e-6;

    static CapturedValue of(Value value, LiveAgent agent) {
        try {
            boolean isNumber = value.type().isNumber() && !value.isNull(agent);
            return new CapturedValue(value.show(agent), isNumber ? value.number(agent) : Double.NaN);
        } catch (FaultException fault) {
            return new CapturedValue("a fault (" + fault.getMessage() + ")", Double.NaN);
        }
    }

    boolean matches(CapturedValue other) {
        return text.equals(other.text) || Math.abs(number - other.number) <= TOLERANCE;
    }

    @Override
    public String toString() {
        return text;
    }
}
