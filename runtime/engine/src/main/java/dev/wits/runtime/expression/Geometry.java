package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** Operators and functions on vectors. Each copies its first operand out of the scratch spot before the second. */
final class Geometry {
    private static final FaultException NO_TARGET =
            new FaultException("a distance to null; check that the target is not null first");

    private Geometry() {}

    static Value vector(Value x, Value y, Value z) {
        return new Value(ValueType.VECTOR) {
            @Override
            public MutableTarget spot(LiveAgent agent) {
                return result(agent, x.number(agent), y.number(agent), z.number(agent));
            }
        };
    }

    /** Adds or subtracts two vectors. */
    static Value sum(Value left, int sign, Value right) {
        return new Value(ValueType.VECTOR) {
            @Override
            public MutableTarget spot(LiveAgent agent) {
                MutableTarget a = left.vector(agent);
                double x = a.x();
                double y = a.y();
                double z = a.z();
                MutableTarget b = right.vector(agent);
                return result(agent, x + sign * b.x(), y + sign * b.y(), z + sign * b.z());
            }
        };
    }

    static Value scaled(Value vector, Value times, Value over) {
        return new Value(ValueType.VECTOR) {
            @Override
            public MutableTarget spot(LiveAgent agent) {
                double factor = times.number(agent);
                double divisor = Arithmetic.divisor(over.number(agent));
                MutableTarget a = vector.vector(agent);
                return result(agent, a.x() * factor / divisor, a.y() * factor / divisor, a.z() * factor / divisor);
            }
        };
    }

    static Value distance(Value from, Value to) {
        return new Value(ValueType.FLOAT) {
            @Override
            public double number(LiveAgent agent) {
                MutableTarget a = present(from.spot(agent));
                double x = a.x();
                double y = a.y();
                double z = a.z();
                MutableTarget b = present(to.spot(agent));
                return length(x - b.x(), y - b.y(), z - b.z());
            }
        };
    }

    static double length(double x, double y, double z) {
        return Arithmetic.finite(Math.sqrt(x * x + y * y + z * z));
    }

    static MutableTarget result(LiveAgent agent, double x, double y, double z) {
        return agent.scratch().at(Arithmetic.finite(x), Arithmetic.finite(y), Arithmetic.finite(z));
    }

    private static MutableTarget present(@Nullable MutableTarget spot) {
        if (spot == null) {
            throw NO_TARGET;
        }
        return spot;
    }
}
