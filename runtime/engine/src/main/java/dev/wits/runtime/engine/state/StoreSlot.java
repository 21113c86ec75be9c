package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a value of one type lies in a {@link Store}. Each setter returns whether the value changed. */
public final class StoreSlot {
    /** Marks a target that is a place, whose coordinates are in the longs. */
    private static final Object PLACE = new Object();

    private final ValueType type;
    private final ValueType.Kind kind;
    private final int index;
    private final int ref;

    StoreSlot(ValueType type, int index, int ref) {
        this.type = type;
        this.kind = type.kind();
        this.index = index;
        this.ref = ref;
    }

    public ValueType type() {
        return type;
    }

    public boolean bool(Store store) {
        return store.longs[index] != 0;
    }

    public int whole(Store store) {
        return (int) store.longs[index];
    }

    public double number(Store store) {
        long bits = store.longs[index];
        return kind == ValueType.Kind.INT ? (double) bits : Double.longBitsToDouble(bits);
    }

    public @Nullable String text(Store store) {
        return (String) store.refs[ref];
    }

    public @Nullable Object object(Store store) {
        return store.refs[ref];
    }

    public List<?> items(Store store) {
        return (List<?>) requireNonNull(store.refs[ref]);
    }

    public @Nullable MutableTarget spot(Store store, MutableTarget into) {
        if (kind == ValueType.Kind.TARGET && store.refs[ref] != PLACE) {
            return into.on((LiveEntity) store.refs[ref]);
        }
        long[] longs = store.longs;
        return into.at(
                Double.longBitsToDouble(longs[index]),
                Double.longBitsToDouble(longs[index + 1]),
                Double.longBitsToDouble(longs[index + 2]));
    }

    public boolean setBool(Store store, boolean value) {
        return put(store, index, value ? 1 : 0);
    }

    public boolean setWhole(Store store, int value) {
        return put(store, index, value);
    }

    public boolean setNumber(Store store, double value) {
        return put(store, index, Double.doubleToRawLongBits(finite(value)));
    }

    /** Sets a string, a list, or a target to an entity or to null. */
    public boolean setRef(Store store, @Nullable Object value) {
        boolean changed = !readAlike(store.refs[ref], value);
        store.refs[ref] = value;
        return changed;
    }

    /** Sets one of the game's own objects, or null. */
    public boolean setObject(Store store, @Nullable Object value) {
        boolean changed = !Objects.equals(store.refs[ref], value);
        store.refs[ref] = value;
        return changed;
    }

    public boolean setPlace(Store store, double x, double y, double z) {
        long xBits = Double.doubleToRawLongBits(finite(x));
        long yBits = Double.doubleToRawLongBits(finite(y));
        long zBits = Double.doubleToRawLongBits(finite(z));
        boolean changed = put(store, index, xBits);
        changed |= put(store, index + 1, yBits);
        changed |= put(store, index + 2, zBits);
        return (kind == ValueType.Kind.TARGET && setRef(store, PLACE)) || changed;
    }

    /** Evaluates a value for an agent and stores it. A fault stores nothing. */
    public boolean assign(Store store, Value value, LiveAgent agent) {
        return switch (kind) {
            case BOOL -> setBool(store, value.bool(agent));
            case INT -> setWhole(store, value.whole(agent));
            case FLOAT -> setNumber(store, value.number(agent));
            case STRING -> setRef(store, value.text(agent));
            case OBJECT -> setObject(store, value.object(agent));
            case LIST -> setRef(store, value.items(agent));
            case VECTOR -> setSpot(store, value.vector(agent));
            case TARGET -> setSpot(store, value.spot(agent));
        };
    }

    boolean setSpot(Store store, @Nullable MutableTarget spot) {
        if (spot == null || spot.entity() != null) {
            // Pickers come here for every candidate, and a target is equal only to itself.
            LiveEntity entity = spot == null ? null : spot.entity();
            boolean changed = store.refs[ref] != entity && (entity != null || !readAlike(store.refs[ref], null));
            store.refs[ref] = entity;
            return changed;
        }
        return setPlace(store, spot.x(), spot.y(), spot.z());
    }

    /** Stores a constant, held as {@link ValueType.Kind} describes. */
    void setConstant(Store store, @Nullable Object constant) {
        if (kind == ValueType.Kind.OBJECT) {
            setObject(store, GameObject.in(constant));
        } else if (constant instanceof Point point) {
            setPlace(store, point.x(), point.y(), point.z());
        } else if (constant instanceof Boolean bool) {
            setBool(store, bool);
        } else if (constant instanceof Integer whole && kind == ValueType.Kind.INT) {
            setWhole(store, whole);
        } else if (constant instanceof Number number) {
            setNumber(store, number.doubleValue());
        } else {
            setRef(store, constant);
        }
    }

    /** Returns the value as a save, or a list, holds it. */
    public @Nullable Object item(Store store) {
        return switch (kind) {
            case BOOL -> bool(store);
            case INT -> whole(store);
            case FLOAT -> number(store);
            case STRING, LIST -> store.refs[ref];
            case OBJECT -> GameObject.of(type, object(store));
            case VECTOR, TARGET -> ListElements.of(spot(store, new MutableTarget()));
        };
    }

    /** Stores a saved value, unless it names a value that its enum no longer has. */
    public boolean restore(Store store, @Nullable Object saved) {
        List<String> allowed = (type.isList() ? type.item() : type).values();
        boolean fits = allowed.isEmpty()
                || allowed.containsAll(saved instanceof List<?> list ? list : Collections.singleton(saved));
        if (fits) {
            setConstant(store, saved);
        }
        return fits;
    }

    /** Copies the value of a slot of the same type from another store. */
    public void copy(Store store, StoreSlot source, Store from) {
        System.arraycopy(from.longs, source.index, store.longs, index, longsFor(kind));
        System.arraycopy(from.refs, source.ref, store.refs, ref, refsFor(kind));
    }

    static int longsFor(ValueType.Kind kind) {
        return switch (kind) {
            case BOOL, INT, FLOAT -> 1;
            case VECTOR, TARGET -> 3;
            case STRING, OBJECT, LIST -> 0;
        };
    }

    static int refsFor(ValueType.Kind kind) {
        return longsFor(kind) == 0 || kind == ValueType.Kind.TARGET ? 1 : 0;
    }

    /** Tells whether two values are equal, taking an entity that is gone as null, which is how it reads. */
    @SuppressWarnings("ReferenceEquality") // It is only a short cut.
    private static boolean readAlike(@Nullable Object a, @Nullable Object b) {
        if (a == b) {
            return true;
        }
        if (a instanceof List<?> first && b instanceof List<?> second) {
            boolean alike = first.size() == second.size();
            for (int i = 0; alike && i < first.size(); i++) {
                alike = readAlike(first.get(i), second.get(i));
            }
            return alike;
        }
        return a instanceof Number ? a.equals(b) : ListElements.same(a, b);
    }

    private static boolean put(Store store, int at, long bits) {
        boolean changed = store.longs[at] != bits;
        store.longs[at] = bits;
        return changed;
    }

    private static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("A variable must be finite, and cannot be " + value);
        }
        return value;
    }
}
