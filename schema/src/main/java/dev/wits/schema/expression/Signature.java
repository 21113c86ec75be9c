package dev.wits.schema.expression;

import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A function that the game provides. Parameters at the end that are left out take their defaults. */
public record Signature(String name, ValueType result, List<Variable> parameters, int required) {
    /** Checks the arguments of a call, and fills in the rest. */
    Expr call(List<Expr> given, Token at, Expr.Span span, Scope scope) throws BadValue {
        if (given.size() < required || given.size() > parameters.size()) {
            String names = parameters.stream().map(Variable::name).collect(Collectors.joining(", "));
            throw at.wrong(name + " cannot take " + given.size() + " values; write " + name + "(" + names + ")");
        }
        List<Expr> arguments = new ArrayList<>();
        for (Variable parameter : parameters) {
            int place = arguments.size();
            arguments.add(
                    place < given.size()
                            ? Expressions.as(parameter.type(), given.get(place), scope)
                            : parameter.initial());
        }
        return new Expr.Call(this, List.copyOf(arguments), span);
    }
}
