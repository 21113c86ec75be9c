package dev.wits.program.expression;

import dev.wits.program.value.ValueType;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The properties that vectors and targets have in every game. */
public enum BuiltInProperty {
    X(ValueType.VECTOR, ValueType.FLOAT),
    Y(ValueType.VECTOR, ValueType.FLOAT),
    Z(ValueType.VECTOR, ValueType.FLOAT),
    LENGTH(ValueType.VECTOR, ValueType.FLOAT),
    NAME(ValueType.TARGET, ValueType.STRING),
    SIDE(ValueType.TARGET, ValueType.STRING),
    POSITION(ValueType.TARGET, ValueType.VECTOR),
    FACING(ValueType.TARGET, ValueType.FLOAT);

    @SuppressWarnings("ImmutableEnumChecker") // ValueType is a record of immutable parts.
    private final ValueType owner;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ValueType type;

    BuiltInProperty(ValueType owner, ValueType type) {
        this.owner = owner;
        this.type = type;
    }

    /** Returns the properties of a type, by the names that expressions use. */
    public static Map<String, BuiltInProperty> of(ValueType owner) {
        Map<String, BuiltInProperty> found = new LinkedHashMap<>();
        for (BuiltInProperty property : values()) {
            if (property.owner.equals(owner)) {
                found.put(property.name().toLowerCase(Locale.ROOT), property);
            }
        }
        return found;
    }

    public ValueType type() {
        return type;
    }
}
