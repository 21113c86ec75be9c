package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code &&}, {@code ||}, {@code !} and {@code ? :}. Only the operands that decide the result are evaluated. */
final class Logic {
    private Logic() {}

    static Value and(Value left, Value right) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return left.bool(agent) && right.bool(agent);
            }
        };
    }

    static Value or(Value left, Value right) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return left.bool(agent) || right.bool(agent);
            }
        };
    }

    static Value not(Value operand) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return !operand.bool(agent);
            }
        };
    }

    /** Gives a value the type of the parameter that it is passed as: an Int as a Float, a Vector as a Target. */
    static Value widened(ValueType type, Value value) {
        return choice(type, new Constant(ValueType.BOOL, true), value, value);
    }

    static Value choice(ValueType type, Value test, Value yes, Value no) {
        boolean nullable = yes.mayBeNull() || no.mayBeNull();
        return new Value(type) {
            private Value source(LiveAgent agent) {
                return test.bool(agent) ? yes : no;
            }

            @Override
            public boolean mayBeNull() {
                return nullable;
            }

            @Override
            public boolean bool(LiveAgent agent) {
                return source(agent).bool(agent);
            }

            @Override
            public int whole(LiveAgent agent) {
                return source(agent).whole(agent);
            }

            @Override
            public double number(LiveAgent agent) {
                return source(agent).number(agent);
            }

            @Override
            public @Nullable String text(LiveAgent agent) {
                return source(agent).text(agent);
            }

            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                return source(agent).spot(agent);
            }

            @Override
            public @Nullable Object object(LiveAgent agent) {
                return source(agent).object(agent);
            }

            @Override
            public List<?> items(LiveAgent agent) {
                return source(agent).items(agent);
            }

            @Override
            public boolean isNull(LiveAgent agent) {
                return source(agent).isNull(agent);
            }
        };
    }
}
