package dev.wits.runtime.expression;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The functions that turn text, Floats and Ints into each other. */
final class Conversions {
    private static final int MOST_DECIMALS = 20;
    private static final FaultException NO_NUMBER =
            new FaultException("the text is not a number; give toFloat a second value to use then");
    private static final FaultException NO_INT =
            new FaultException("the number is too large for an Int; keep it in a Float");
    private static final FaultException BAD_DECIMALS =
            new FaultException("toText writes from 0 to " + MOST_DECIMALS + " decimals; ask for that many");

    private Conversions() {}

    static Value toFloat(Value text, @Nullable Value otherwise) {
        return new Value(ValueType.FLOAT) {
            @Override
            public double number(LiveAgent agent) {
                double number = Numbers.parse(String.valueOf(text.text(agent)).strip());
                if (Double.isFinite(number)) {
                    return number;
                }
                if (otherwise == null) {
                    throw NO_NUMBER;
                }
                return otherwise.number(agent);
            }
        };
    }

    static Value toInt(Value number) {
        return new Value(ValueType.INT) {
            @Override
            public int whole(LiveAgent agent) {
                long whole = (long) number.number(agent);
                if (whole != (int) whole) {
                    throw NO_INT;
                }
                return (int) whole;
            }
        };
    }

    static Value toText(Value number, Value decimals) {
        return new Value(ValueType.STRING) {
            @Override
            public String text(LiveAgent agent) {
                int places = decimals.whole(agent);
                if (places < 0 || places > MOST_DECIMALS) {
                    throw BAD_DECIMALS;
                }
                String text = new BigDecimal(Arithmetic.finite(number.number(agent)))
                        .setScale(places, RoundingMode.HALF_EVEN)
                        .toPlainString();
                agent.simulation().valueLimits.admitText(text.length());
                return text;
            }
        };
    }
}
