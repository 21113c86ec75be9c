package dev.wits.program;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One of a game's actions, conditions or other types, an event, or a kind of fact.
 *
 * @param result a function's; {@link ValueType#NULL} for any other
 * @param instant whether an action always ends in the tick that it starts
 * @param decorator whether a control takes exactly one child
 * @param home who shares the facts of this kind
 */
public record DeclaredType(
        Namespace namespace,
        String name,
        List<Parameter> parameters,
        ValueType result,
        boolean instant,
        boolean decorator,
        Variable.Home home) {
    /** Finds a parameter in any letter case. */
    public Optional<Parameter> parameter(String wanted) {
        return Spelling.find(wanted, parameters, Parameter::name);
    }

    /** Returns it with the defaults and ranges that are in metres turned into a project's unit. */
    public DeclaredType scaledTo(Space space) {
        List<Parameter> scaled =
                parameters.stream().map(parameter -> parameter.scaledTo(space)).toList();
        return new DeclaredType(namespace, name, scaled, result, instant, decorator, home);
    }

    /** Returns a function's signature. */
    public Signature signature() {
        int required = parameters.size();
        while (required > 0 && !parameters.get(required - 1).attribute().required()) {
            required--;
        }
        return new Signature(
                name, result, parameters.stream().map(Parameter::variable).toList(), required);
    }

    /**
     * Makes the list that holds the facts of this kind, each as a list of values. Its name has their types, so that a
     * save never mixes two shapes.
     */
    public Variable factTable() {
        String shape = parameters.stream()
                .map(parameter -> parameter.type().name())
                .collect(Collectors.joining(", ", name + "(", ")"));
        ValueType type = ValueType.STRING.list();
        return new Variable(shape, type, home, Expr.Constant.zero(type));
    }
}
