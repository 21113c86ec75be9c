package dev.wits.runtime.engine.state;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A linked expression. Type checking has settled which of its methods will be called, and a subclass overrides only
 * those. Any of them may throw a {@link FaultException}.
 */
public abstract class Value {
    private static final FaultException NO_VECTOR =
            new FaultException("a position is null here; check that its target is not null first");

    private final ValueType type;

    protected Value(ValueType type) {
        this.type = type;
    }

    public final ValueType type() {
        return type;
    }

    public boolean bool(LiveAgent agent) {
        throw notA("Bool");
    }

    public int whole(LiveAgent agent) {
        throw notA("Int");
    }

    public double number(LiveAgent agent) {
        return whole(agent);
    }

    public @Nullable String text(LiveAgent agent) {
        throw notA("String");
    }

    /** Returns a vector or target in the simulation's one scratch spot, which the next evaluation overwrites. */
    public @Nullable MutableTarget spot(LiveAgent agent) {
        throw notA("Target");
    }

    /** Returns one of the game's own objects. */
    public @Nullable Object object(LiveAgent agent) {
        throw notA("an object");
    }

    /** Returns a list, which must not be changed. See {@link ListElements}. */
    public List<?> items(LiveAgent agent) {
        throw notA("list");
    }

    public final MutableTarget vector(LiveAgent agent) {
        MutableTarget spot = spot(agent);
        if (spot == null) {
            throw NO_VECTOR;
        }
        return spot;
    }

    /** Returns a duration in the clock's microseconds. A negative one counts as none. */
    public final long micros(LiveAgent agent) {
        return Clock.micros(Math.max(0, number(agent)));
    }

    /** Returns whether {@link #isNull} can ever be true. A number or a Bool can be null only after {@code ?.}. */
    public boolean mayBeNull() {
        return switch (type.kind()) {
            case BOOL, INT, FLOAT, LIST -> false;
            case STRING, VECTOR, TARGET, OBJECT -> true;
        };
    }

    public boolean isNull(LiveAgent agent) {
        return switch (type.kind()) {
            case BOOL, INT, FLOAT, LIST -> false;
            case STRING -> text(agent) == null;
            case OBJECT -> object(agent) == null;
            case VECTOR, TARGET -> spot(agent) == null;
        };
    }

    /** Returns the value as text, as Groovy would print it. */
    public final String show(LiveAgent agent) {
        return show(agent, Integer.MAX_VALUE);
    }

    /** Does the same, but may leave out the end once it has more than so many characters. */
    public final String show(LiveAgent agent, int most) {
        return switch (type.kind()) {
            case BOOL -> isNull(agent) ? "null" : String.valueOf(bool(agent));
            case INT -> isNull(agent) ? "null" : String.valueOf(whole(agent));
            case FLOAT -> isNull(agent) ? "null" : Numbers.floatText(number(agent));
            case STRING -> String.valueOf(text(agent));
            case LIST -> ListElements.show(items(agent), type.item(), most, agent);
            case OBJECT -> ListElements.show(ListElements.of(this, agent), agent);
            case VECTOR, TARGET -> {
                MutableTarget spot = spot(agent);
                yield spot == null ? "null" : spot.show(agent.simulation().space);
            }
        };
    }

    private IllegalStateException notA(String wanted) {
        return new IllegalStateException(type.withArticle() + " was read as " + wanted);
    }
}
