package dev.wits.testkit;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A value as it was at one moment.
 *
 * @param numbers its value if it is a number, or its items if those are; otherwise none
 */
record CapturedValue(String text, List<Double> numbers) {
    static final double TOLERANCE = 1e-6;

    static CapturedValue of(Value value, LiveAgent agent) {
        try {
            return new CapturedValue(value.show(agent), numbersIn(value, agent));
        } catch (FaultException fault) {
            return new CapturedValue("a fault (" + fault.getMessage() + ")", List.of());
        }
    }

    private static List<Double> numbersIn(Value value, LiveAgent agent) {
        if (value.type().isList() && value.type().item().isNumber()) {
            return value.items(agent).stream().map(ListElements::number).toList();
        }
        return value.type().isNumber() && !value.isNull(agent) ? List.of(value.number(agent)) : List.of();
    }

    boolean matches(CapturedValue other) {
        return text.equals(other.text)
                || (!numbers.isEmpty()
                        && numbers.size() == other.numbers.size()
                        && IntStream.range(0, numbers.size())
                                .allMatch(i -> Math.abs(numbers.get(i) - other.numbers.get(i)) <= TOLERANCE));
    }

    @Override
    public String toString() {
        return text;
    }
}
