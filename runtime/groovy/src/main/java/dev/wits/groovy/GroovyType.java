package dev.wits.groovy;

import dev.wits.program.value.ValueType;
import java.util.Map;

/**
 * How a script holds one kind of value.
 *
 * @param read the Groovy type that reading gives
 * @param written the Groovy type that writing takes
 */
record GroovyType(String read, String written) {

    private static final Map<String, String> BOXED = Map.of("boolean", "Boolean", "int", "Integer", "double", "Double");

    static GroovyType of(ValueType type) {
        return switch (type.kind()) {
            case BOOL -> new GroovyType("boolean", "boolean");
            case INT -> new GroovyType("int", "int");
            case FLOAT -> new GroovyType("double", "double");
            case STRING -> new GroovyType("String", "String");
            case VECTOR -> new GroovyType("Vector", "Vector");
            case TARGET -> new GroovyType("Target", ScriptPosition.class.getName());
            case OBJECT -> throw new IllegalArgumentException("A script cannot hold " + type.withArticle());
            case LIST -> {
                String item = of(type.item()).read;
                yield new GroovyType("List<" + BOXED.getOrDefault(item, item) + ">", "List");
            }
        };
    }
}
