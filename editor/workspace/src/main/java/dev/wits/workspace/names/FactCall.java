package dev.wits.workspace.names;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Operation;
import dev.wits.schema.expression.Scope;
import java.util.Optional;

/**
 * A call that reads facts, such as {@code hasFact('stocks', item: want)}, among tokens that may be broken or half typed.
 *
 * @param function the index of its first token
 */
public record FactCall(LenientTokens tokens, int function, Scope scope) {
    /** Returns the call that starts at a token, unless the game or the script has its own function of that name. */
    static Optional<FactCall> at(LenientTokens tokens, int index, Scope scope) {
        String name = tokens.get(index).text();
        boolean isOne = tokens.get(index).isName()
                && tokens.get(index + 1).is("(")
                && !tokens.get(index - 1).isDot()
                && Operation.find(Operation.Syntax.FUNCTION, name)
                        .filter(Operation::readsFacts)
                        .isPresent()
                && !(tokens.isScript()
                        ? tokens.declares(name)
                        : scope.functions().containsKey(name));
        return isOne ? Optional.of(new FactCall(tokens, index, scope)) : Optional.empty();
    }

    /** Returns the call whose brackets a token stands directly in. The index may be just after the last token. */
    public static Optional<FactCall> around(LenientTokens tokens, int index, Scope scope) {
        return at(tokens, tokens.opening(index) - 1, scope);
    }

    /** Returns the {@code findFact} that stands before a dot, given the index of what follows the dot. */
    public static Optional<FactCall> before(LenientTokens tokens, int member, Scope scope) {
        return tokens.get(member - 1).isDot() && tokens.get(member - 2).is(")")
                ? around(tokens, member - 2, scope).filter(FactCall::givesValue)
                : Optional.empty();
    }

    boolean givesValue() {
        return tokens.get(function).isName(Operation.FACT_VALUE.spelling());
    }

    /** Tells whether a token is where the kind of fact belongs. */
    public boolean isKindAt(int index) {
        return index == function + 2;
    }

    /** Tells whether a token in its brackets is where the name of a value belongs. */
    public boolean isNameAt(int index) {
        return tokens.get(index - 1).is(",");
    }

    String kindName() {
        return tokens.get(function + 2).text();
    }

    public Optional<DeclaredType> kind() {
        return Optional.ofNullable(scope.facts().get(kindName()));
    }

    Optional<Parameter> parameter(String name) {
        return kind().flatMap(kind -> kind.parameter(name));
    }

    /** Returns the parameter whose value a token in its brackets is part of. */
    public Optional<Parameter> parameterAt(int index) {
        for (int at = index - 1; at > function; at--) {
            if (tokens.get(at).is(",") && tokens.opening(at) == function + 1) {
                return parameter(tokens.get(at + 1).text());
            }
        }
        return Optional.empty();
    }
}
