package dev.wits.runtime.engine.state;

import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values that have been evaluated once, to be compared with many items without boxing them. It is a stack, since
 * evaluating one value may need others to be held.
 */
public final class HeldValues {
    // These stand in for a value that is among the numbers.
    private static final Object NUMBER = new Object();
    private static final Object PLACE = new Object();

    private @Nullable Object[] refs = {};
    private double[] numbers = {};
    private int size;

    public int size() {
        return size;
    }

    public void dropTo(int newSize) {
        Arrays.fill(refs, newSize, size, null);
        size = newSize;
    }

    public void push(Value value, LiveAgent agent) {
        ValueType type = value.type();
        if (type.isNumber()) {
            push(NUMBER, value.number(agent), 0, 0);
        } else if (type.kind() == ValueType.Kind.VECTOR || type.kind() == ValueType.Kind.TARGET) {
            MutableTarget spot = type.kind() == ValueType.Kind.VECTOR ? value.vector(agent) : value.spot(agent);
            if (spot != null && spot.entity() == null) {
                push(PLACE, spot.x(), spot.y(), spot.z());
            } else {
                push(ListElements.of(spot), 0, 0, 0);
            }
        } else {
            push(type.isObject() ? value.object(agent) : ListElements.of(value, agent), 0, 0, 0);
        }
    }

    private void push(@Nullable Object ref, double x, double y, double z) {
        if (size == refs.length) {
            refs = Arrays.copyOf(refs, 2 * size + 4);
            numbers = Arrays.copyOf(numbers, 3 * refs.length);
        }
        numbers[3 * size] = x;
        numbers[3 * size + 1] = y;
        numbers[3 * size + 2] = z;
        refs[size++] = ref;
    }

    /** Tells whether the value at a place in the stack is the {@link ListElements#same} as an item. */
    public boolean isSame(int at, @Nullable Object item) {
        Object ref = refs[at];
        if (item instanceof Number number) {
            return NUMBER.equals(ref) && numbers[3 * at] == number.doubleValue();
        }
        if (item instanceof Point place) {
            return PLACE.equals(ref)
                    && numbers[3 * at] == place.x()
                    && numbers[3 * at + 1] == place.y()
                    && numbers[3 * at + 2] == place.z();
        }
        if (item instanceof List<?> items && ref instanceof List<?> held) {
            return ListElements.areSame(items, held);
        }
        return Objects.equals(item instanceof GameObject object ? object.object() : item, ref);
    }
}
