package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.FaultException;
import dev.wits.schema.value.Point;
import dev.wits.schema.value.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The items of lists. A list never changes, so reading one allocates nothing. Its items are held as constants are, or
 * are entities.
 */
public final class Items {
    private static final FaultException NO_ITEM =
            new FaultException("the list has no item at this index; check its size() first");

    private Items() {}

    /** Returns an item. As in Groovy, a negative index counts from the end. */
    public static @Nullable Object at(List<?> list, int index) {
        int place = index < 0 ? index + list.size() : index;
        if (place < 0 || place >= list.size()) {
            throw NO_ITEM;
        }
        return list.get(place);
    }

    public static double number(@Nullable Object item) {
        return ((Number) requireNonNull(item)).doubleValue();
    }

    public static @Nullable Spot spot(@Nullable Object item, Spot into) {
        return item instanceof Point point ? into.at(point.x(), point.y(), point.z()) : into.on((LiveEntity) item);
    }

    /** Evaluates a value as an item. */
    public static @Nullable Object of(Value value, LiveAgent agent) {
        return switch (value.type().kind()) {
            case BOOL -> value.bool(agent);
            case INT -> value.whole(agent);
            case FLOAT -> value.number(agent);
            case STRING -> value.text(agent);
            case VECTOR -> of(value.vector(agent));
            case TARGET -> of(value.spot(agent));
            case LIST -> value.items(agent);
        };
    }

    static @Nullable Object of(@Nullable Spot spot) {
        if (spot == null || spot.entity() != null) {
            return spot == null ? null : spot.entity();
        }
        return new Point(spot.x(), spot.y(), spot.z());
    }

    /** An entity that is gone is null, and an Int equals the same Float. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a instanceof Number first && b instanceof Number second) {
            return first.doubleValue() == second.doubleValue();
        }
        return Objects.equals(present(a), present(b));
    }

    private static @Nullable Object present(@Nullable Object item) {
        return item instanceof LiveEntity entity && !entity.exists() ? null : item;
    }

    static String show(List<?> list, ValueType item) {
        return list.stream()
                .map(each -> item.kind() == ValueType.Kind.FLOAT ? (Object) number(each) : present(each))
                .map(each -> each instanceof Point ? "(" + each + ")" : String.valueOf(each))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
