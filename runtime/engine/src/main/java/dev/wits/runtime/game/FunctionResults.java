package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** Wraps the results of a game's functions as values. */
public final class FunctionResults {
    private static final FaultException NOT_FINITE =
            new FaultException("the game's function gave a number that is not finite; check what goes into it");

    private FunctionResults() {}

    public static Value ofFloat(FloatValue function) {
        return new Value(ValueType.FLOAT) {
            @Override
            public double number(LiveAgent agent) {
                double result = function.get(agent);
                if (!Double.isFinite(result)) {
                    throw NOT_FINITE;
                }
                return result;
            }
        };
    }

    public static Value ofTarget(TargetValue function) {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                Target result = function.get(agent);
                return result == null ? null : agent.scratch().copy(result);
            }
        };
    }
}
