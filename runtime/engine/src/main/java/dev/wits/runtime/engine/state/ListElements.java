package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The items of lists. A list never changes, so reading one allocates nothing. Its items are held as constants are, or
 * are entities or {@link GameObject}s.
 */
public final class ListElements {
    private static final FaultException NO_ITEM =
            new FaultException("the list has no item at this index; check its size() first");

    private ListElements() {}

    /** Returns an item. As in Groovy, a negative index counts from the end. */
    public static @Nullable Object at(List<?> list, int index) {
        return list.get(placeOf(list, index));
    }

    /** Returns an index as counted from the start, or throws a fault if the list lacks it. */
    public static int placeOf(List<?> list, int index) {
        int place = index < 0 ? index + list.size() : index;
        if (place < 0 || place >= list.size()) {
            throw NO_ITEM;
        }
        return place;
    }

    public static double number(@Nullable Object item) {
        return ((Number) requireNonNull(item)).doubleValue();
    }

    public static @Nullable MutableTarget spot(@Nullable Object item, MutableTarget into) {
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
            case OBJECT -> GameObject.of(value.type(), value.object(agent));
            case LIST -> value.items(agent);
        };
    }

    public static @Nullable Object of(@Nullable MutableTarget spot) {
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
        if (a instanceof Point first && b instanceof Point second) {
            return first.x() == second.x() && first.y() == second.y() && first.z() == second.z();
        }
        return Objects.equals(present(a), present(b));
    }

    /** Tells whether two lists have the {@link #same} items. */
    public static boolean areSame(List<?> a, List<?> b) {
        boolean equal = a.size() == b.size();
        for (int i = 0; equal && i < a.size(); i++) {
            equal = same(a.get(i), b.get(i));
        }
        return equal;
    }

    /** Tells whether a fact still counts. It goes with any entity that it is about. */
    public static boolean isCurrent(List<?> fact) {
        for (int i = 0; i < fact.size(); i++) {
            if (fact.get(i) instanceof LiveEntity entity && !entity.exists()) {
                return false;
            }
        }
        return true;
    }

    /** Returns what stands for an item in a hash table: the keys of items that are the {@link #same} are equal. */
    public static @Nullable Object keyOf(@Nullable Object item) {
        // Adding zero makes -0.0 the same as 0.
        if (item instanceof Point place) {
            return new Point(place.x() + 0.0, place.y() + 0.0, place.z() + 0.0);
        }
        return item instanceof Number number ? (Object) (number.doubleValue() + 0.0) : present(item);
    }

    private static @Nullable Object present(@Nullable Object item) {
        return item instanceof LiveEntity entity && !entity.exists() ? null : item;
    }

    /** Stops, without its closing bracket, once it has more than so many characters. */
    static String show(List<?> list, ValueType type, int most, LiveAgent agent) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < list.size(); i++) {
            Object item = type.kind() == ValueType.Kind.FLOAT ? (Object) number(list.get(i)) : present(list.get(i));
            text.append(i == 0 ? "" : ", ")
                    .append(item instanceof Point ? "(" + show(item, agent) + ")" : show(item, agent));
            if (text.length() > most) {
                return text.toString();
            }
        }
        return text.append(']').toString();
    }

    /** Words one item. That of a table of facts is itself a list. */
    public static String show(@Nullable Object item, LiveAgent agent) {
        if (item instanceof Point place) {
            return agent.simulation().space.text(place);
        }
        if (item instanceof List<?> fact) {
            return fact.stream().map(value -> show(value, agent)).collect(Collectors.joining(", ", "[", "]"));
        }
        if (item instanceof GameObject object) {
            return object.nameIn(agent.simulation());
        }
        return item instanceof Double number ? Numbers.floatText(number) : String.valueOf(item);
    }
}
