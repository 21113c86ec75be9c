package dev.wits.workspace.code;

import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import dev.wits.workspace.names.FactCall;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that can be written at one place in a project, with their types. */
record ScopeNames(Scope scope) {

    List<Suggestion> variables() {
        return scope.variables().values().stream()
                .map(variable -> Suggestion.of(variable.name(), variable.type()))
                .toList();
    }

    /** Returns what can begin a value. */
    List<Suggestion> names(boolean hasCandidate) {
        List<Suggestion> names = new ArrayList<>(variables());
        Operation.spellings(Operation.Syntax.NAME).stream()
                .filter(name -> hasCandidate || !name.equals(Operation.CANDIDATE.spelling()))
                .forEach(name -> typeOf(name).ifPresent(type -> names.add(Suggestion.of(name, type))));
        names.add(new Suggestion("event", "event.", "the latest event"));
        names.add(Suggestion.of("true", ValueType.BOOL));
        names.add(Suggestion.of("false", ValueType.BOOL));
        names.add(Suggestion.of("null", "no target"));
        for (Signature function : scope.functions().values()) {
            String parameters =
                    function.parameters().stream().map(Variable::name).collect(Collectors.joining(", "));
            names.add(call(function.name(), parameters, function.result()));
        }
        Stream.of(Operation.values()).forEach(operation -> builtIn(operation).ifPresent(names::add));
        scope.valueTypes()
                .forEach((name, type) -> names.add(
                        type.isObject() ? call(name, "'name'", type) : new Suggestion(name, name + ".", "enum")));
        return names;
    }

    private static Optional<Suggestion> builtIn(Operation operation) {
        String name = operation.spelling();
        return Optional.ofNullable(
                switch (operation) {
                    case MIN, MAX -> call(name, "a, b", ValueType.FLOAT);
                    case ABS -> call(name, "x", ValueType.FLOAT);
                    case POW -> call(name, "base, exponent", ValueType.FLOAT);
                    case CLAMP -> call(name, "x, low, high", ValueType.FLOAT);
                    case TO_FLOAT -> call(name, "text", ValueType.FLOAT);
                    case TO_INT -> call(name, "x", ValueType.INT);
                    case TO_TEXT -> call(name, "x, decimals", ValueType.STRING);
                    case DISTANCE -> call(name, "from, to", ValueType.FLOAT);
                    case VECTOR -> call(name, "x, y", ValueType.VECTOR);
                    case ENTITY -> call(name, "'name'", ValueType.TARGET);
                    case HAS_FACT -> call(name, "'kind', name: value", ValueType.BOOL);
                    case COUNT_FACTS -> call(name, "'kind', name: value", ValueType.INT);
                    case FACT_VALUE -> new Suggestion(name, name + "('", "('kind', name: value).name");
                    case IN_REGION -> call(name, "target, 'region'", ValueType.BOOL);
                    case IN_STATE -> call(name, "'State'", ValueType.BOOL);
                    default -> null;
                });
    }

    static Suggestion call(String name, String parameters, ValueType result) {
        String opening = parameters.isEmpty() ? "()" : parameters.startsWith("'") ? "('" : "(";
        return new Suggestion(name, name + opening, "(" + parameters + ") → " + result);
    }

    /** Returns what can follow an expression and a dot. */
    List<Suggestion> membersOf(String owner) {
        if (!scope.variables().containsKey(owner)) {
            if (owner.equals("event")) {
                Map<String, ValueType> fields = new LinkedHashMap<>(scope.eventFields());
                fields.putIfAbsent("sender", ValueType.TARGET);
                return listed(fields);
            }
            ValueType enumType = scope.valueTypes().get(owner);
            if (enumType != null) {
                return valuesOf(enumType);
            }
        }
        return typeOf(owner).map(this::propertiesOf).orElse(List.of());
    }

    private List<Suggestion> propertiesOf(ValueType type) {
        if (type.isList()) {
            return List.of(call("size", "", ValueType.INT), call("contains", "item", ValueType.BOOL));
        }
        Map<String, ValueType> properties = new LinkedHashMap<>();
        BuiltInProperty.of(type).forEach((name, property) -> properties.put(name, property.type()));
        if (type.equals(ValueType.TARGET)) {
            properties.putAll(scope.properties());
        }
        return listed(properties);
    }

    /** Returns the values of a type that are written as names: those of an enum, or the behaviours. */
    List<Suggestion> valuesOf(ValueType type) {
        return all(type.equals(ValueType.BEHAVIOR) ? scope.behaviors() : type.values(), type);
    }

    List<Suggestion> kindsOfFact() {
        return all(scope.facts().keySet(), "kind of fact");
    }

    /** Returns the names of the values that the facts of a call have, each with what must follow it. */
    static List<Suggestion> valuesOf(FactCall call, String after) {
        return call.kind().stream()
                .flatMap(kind -> kind.parameters().stream())
                .map(value -> new Suggestion(
                        value.name(), value.name() + after, value.type().name()))
                .toList();
    }

    List<Suggestion> states() {
        return all(scope.states(), "state");
    }

    Optional<ValueType> typeOf(String expression) {
        try {
            return Optional.of(Expressions.parse(expression, scope).type());
        } catch (BadValue unfinished) {
            return Optional.empty();
        }
    }

    static List<Suggestion> all(Collection<String> words, Object detail) {
        return words.stream()
                .filter(word -> !word.isEmpty())
                .map(word -> Suggestion.of(word, detail))
                .toList();
    }

    private static List<Suggestion> listed(Map<String, ValueType> types) {
        return types.entrySet().stream()
                .map(entry -> Suggestion.of(entry.getKey(), entry.getValue()))
                .toList();
    }
}
