package dev.wits.program.expression;

import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.stream.IntStream;

/** A function that the game provides. Parameters at the end that are left out take their defaults. */
public record Signature(String name, ValueType result, List<Variable> parameters, int required) {

    /** Tells whether these are enough values for it, and of the right types. */
    public boolean takes(List<Expr> given) {
        return given.size() >= required
                && given.size() <= parameters.size()
                && IntStream.range(0, given.size())
                        .allMatch(i ->
                                parameters.get(i).type().accepts(given.get(i).type()));
    }
}
