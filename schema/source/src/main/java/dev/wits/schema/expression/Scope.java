package dev.wits.schema.expression;

import dev.wits.program.DeclaredType;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.Map;
import java.util.Set;

/**
 * The names that an expression can use at one place in a project.
 *
 * @param properties the entity properties that the game provides
 * @param eventFields what {@code event.} can be followed by, besides {@code sender}
 * @param behaviors the names of the project's behaviours
 * @param states the names of the states in its machines
 * @param valueTypes the enums and the object types
 * @param facts the kinds of fact
 * @param space says what a place of two numbers is
 */
public record Scope(
        Map<String, Variable> variables,
        Map<String, ValueType> properties,
        Map<String, ValueType> eventFields,
        Set<String> behaviors,
        Set<String> states,
        Map<String, ValueType> valueTypes,
        Map<String, Signature> functions,
        Map<String, DeclaredType> facts,
        Space space) {

    public static final Scope EMPTY = ofLiterals(Set.of(), Space.USUAL);

    /** Returns a scope in which only literals can be read. */
    public static Scope ofLiterals(Set<String> behaviors, Space space) {
        return new Scope(Map.of(), Map.of(), Map.of(), behaviors, Set.of(), Map.of(), Map.of(), Map.of(), space);
    }

    public Scope withVariables(Map<String, Variable> others) {
        return new Scope(others, properties, eventFields, behaviors, states, valueTypes, functions, facts, space);
    }

    public Scope withEventFields(Map<String, ValueType> others) {
        return new Scope(variables, properties, others, behaviors, states, valueTypes, functions, facts, space);
    }

    /** Returns it without the game's functions, as a script sees it. */
    public Scope withoutFunctions() {
        return new Scope(variables, properties, eventFields, behaviors, states, valueTypes, Map.of(), facts, space);
    }
}
