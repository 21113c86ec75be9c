package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** Wraps the game's functions as values, whose answers the {@link InputCapture} hears when it is listening. */
public final class GameFunctions {
    private static final FaultException NOT_FINITE =
            new FaultException("the game's function gave a number that is not finite; check what goes into it");

    private GameFunctions() {}

    public static Value ofBool(String name, BoolValue function) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return agent.isOverheard()
                        ? agent.ask(Source.RESULT, name, () -> function.get(agent))
                        : function.get(agent);
            }
        };
    }

    public static Value ofFloat(String name, FloatValue function) {
        return new Value(ValueType.FLOAT) {
            @Override
            public double number(LiveAgent agent) {
                return agent.isOverheard()
                        ? agent.ask(Source.VALUE, name, () -> finite(function.get(agent)))
                        : finite(function.get(agent));
            }
        };
    }

    private static double finite(double result) {
        if (!Double.isFinite(result)) {
            throw NOT_FINITE;
        }
        return result;
    }

    public static Value ofBehavior(String name, StringValue function) {
        return new Value(ValueType.BEHAVIOR) {
            @Override
            public @Nullable String text(LiveAgent agent) {
                String result = agent.isOverheard()
                        ? agent.ask(Source.VALUE, name, () -> function.get(agent))
                        : function.get(agent);
                return result.isEmpty() ? null : result;
            }
        };
    }

    public static Value ofTarget(String name, TargetValue function) {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                // The game's own target may work its place out when it is read, so it is copied as part of the answer.
                Target result = agent.isOverheard()
                        ? agent.<@Nullable Target>ask(
                                Source.VALUE, name, () -> new MutableTarget().copy(function.get(agent)))
                        : function.get(agent);
                return agent.scratch().copy(result);
            }
        };
    }
}
