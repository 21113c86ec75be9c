package dev.wits.schema.expression;

import dev.wits.schema.value.ValueType;
import java.util.Map;
import java.util.Set;

/**
 * The names that an expression can use at one place in a project.
 *
 * @param properties the entity properties that the game provides
 * @param eventFields what {@code event.} can be followed by, besides {@code sender}
 * @param behaviors the names of the project's behaviours
 * @param states the names of the states in its machines
 */
public record Scope(
        Map<String, Variable> variables,
        Map<String, ValueType> properties,
        Map<String, ValueType> eventFields,
        Set<String> behaviors,
        Set<String> states) {

    public static final Scope EMPTY = new Scope(Map.of(), Map.of(), Map.of(), Set.of(), Set.of());

    public Scope withVariables(Map<String, Variable> others) {
        return new Scope(others, properties, eventFields, behaviors, states);
    }

    public Scope withEventFields(Map<String, ValueType> others) {
        return new Scope(variables, properties, others, behaviors, states);
    }
}
