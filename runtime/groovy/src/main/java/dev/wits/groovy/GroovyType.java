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
record GroovyType(String read, String written) {
    private static final Map<ValueType.Kind, GroovyType> ALL = Map.of(
            ValueType.Kind.BOOL, new GroovyType("boolean", "boolean"),
            ValueType.Kind.INT, new GroovyType("int", "int"),
            ValueType.Kind.FLOAT, new GroovyType("double", "double"),
            ValueType.Kind.STRING, new GroovyType("String", "String"),
            ValueType.Kind.VECTOR, new GroovyType("Vector", "Vector"),
            ValueType.Kind.TARGET, new GroovyType("Target", ScriptPosition.class.getName()));

    private static final Map<String, String> BOXED = Map.of("boolean", "Boolean", "int", "Integer", "double", "Double");

    static Optional<GroovyType> of(ValueType type) {
        if (type.isList()) {
            return of(type.item())
                    .map(item -> new GroovyType("List<" + BOXED.getOrDefault(item.read, item.read) + ">", "List"));
        }
        return Optional.ofNullable(ALL.get(type.kind()));
    }
}
