package dev.wits.debug.watch;

import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Reports;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.math.BigDecimal;
import java.math.MathContext;

/** Words values for people. */
public final class ValueText {
    private static final MathContext DIGITS = new MathContext(6);
    private static final double LARGEST_EXACT = 1e15;

    /** A longer value is shown in part, since it would be sent again with every change. */
    private static final int MOST_SHOWN = 10_000;

    private ValueText() {}

    /** A value that has a fault, as a parameter's expression may just now, says so. */
    public static String show(Value value, LiveAgent agent) {
        try {
            return showOrThrow(value, agent);
        } catch (RuntimeException fault) {
            return "unknown (" + Reports.explain(fault) + ")";
        }
    }

    public static String showOrThrow(Value value, LiveAgent agent) {
        if (value.isNull(agent)) {
            return "null";
        }
        return switch (value.type().kind()) {
            case LIST, BOOL, INT -> shortened(value, agent);
            case FLOAT -> round(value.number(agent)) + (value.type().equals(ValueType.DURATION) ? "s" : "");
            case STRING -> quoted(value, agent);
            case OBJECT -> nameOf(value, agent);
            case VECTOR, TARGET -> show(value.vector(agent), agent.simulation().space);
        };
    }

    private static String shortened(Value value, LiveAgent agent) {
        String text = value.show(agent, MOST_SHOWN);
        return text.length() <= MOST_SHOWN
                ? text
                : start(text, MOST_SHOWN) + "… (" + value.items(agent).size() + " items)";
    }

    private static String nameOf(Value object, LiveAgent agent) {
        String name = object.show(agent);
        return name.length() <= MOST_SHOWN ? name : start(name, MOST_SHOWN) + "…";
    }

    private static String quoted(Value value, LiveAgent agent) {
        String text = value.show(agent);
        return '"'
                + (text.length() <= MOST_SHOWN
                        ? text + '"'
                        : start(text, MOST_SHOWN) + "… (" + text.length() + " characters)");
    }

    static String start(String text, int length) {
        return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
    }

    static String show(MutableTarget spot, Space space) {
        if (spot.entity() != null) {
            return spot.toString();
        }
        return "(" + round(spot.x()) + ", " + round(spot.y()) + (space.spellsZ(spot.z()) ? ", " + round(spot.z()) : "")
                + ")";
    }

    private static String round(double number) {
        if (!Double.isFinite(number)) {
            return String.valueOf(number);
        }
        if (number == Math.rint(number) && Math.abs(number) < LARGEST_EXACT) {
            return String.valueOf((long) number);
        }
        return new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString();
    }
}
