package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.engine.state.ValueLimits;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The built-in names and functions that look beyond the agent's variables, and the joining of text. */
public final class BuiltInNames {
    private BuiltInNames() {}

    public static Value self() {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                return agent.scratch().on(agent.entity());
            }
        };
    }

    static Value entity(Value name) {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                return agent.targetNamed(name.text(agent));
            }
        };
    }

    static Value eventName() {
        return new Value(ValueType.STRING) {
            @Override
            public String text(LiveAgent agent) {
                Event event = agent.takenEvent();
                return event == null ? "" : event.name();
            }
        };
    }

    static Value seconds(ToDoubleFunction<LiveAgent> read) {
        return new Value(ValueType.DURATION) {
            @Override
            public double number(LiveAgent agent) {
                return read.applyAsDouble(agent);
            }
        };
    }

    static Value joined(List<Value> parts) {
        return new Value(ValueType.STRING) {
            @Override
            public String text(LiveAgent agent) {
                StringBuilder text = new StringBuilder();
                for (Value part : parts) {
                    String shown = part.show(agent, ValueLimits.MOST_CHARACTERS);
                    ValueLimits.checkText((long) text.length() + shown.length());
                    text.append(shown);
                }
                agent.simulation().valueLimits.admitText(text.length());
                return text.toString();
            }

            @Override
            public boolean mayBeNull() {
                return false;
            }

            @Override
            public boolean isNull(LiveAgent agent) {
                return false;
            }
        };
    }
}
