package dev.wits.groovy;

import dev.wits.program.value.ValueType;
import java.util.Map;
import java.util.Optional;

/**
 * How a script holds one kind of value.
 *
 * @param read the Groovy type that reading gives
 * @param written the Groovy type that writing takes
 */
record Holding(String read, String written) {
    private static final Map<ValueType.Kind, Holding> ALL = Map.of(
            ValueType.Kind.BOOL, new Holding("boolean", "boolean"),
            ValueType.Kind.INT, new Holding("int", "int"),
            ValueType.Kind.FLOAT, new Holding("double", "double"),
            ValueType.Kind.STRING, new Holding("String", "String"),
            ValueType.Kind.VECTOR, new Holding("Vector", "Vector"),
            ValueType.Kind.TARGET, new Holding("Target", Place.class.getName()));

    private static final Map<String, String> BOXED = Map.of("boolean", "Boolean", "int", "Integer", "double", "Double");

    static Optional<Holding> of(ValueType type) {
        if (type.isList()) {
            return of(type.item())
                    .map(item -> new Holding("List<" + BOXED.getOrDefault(item.read, item.read) + ">", "List"));
        }
        return Optional.ofNullable(ALL.get(type.kind()));
    }
}
