package dev.wits.workspace.names;

import static java.util.Objects.requireNonNull;

import dev.wits.program.Parameter;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Scope;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the names in one expression, message or script. */
record CodeMentions(SourceText passage, LenientTokens tokens, Scope scope, boolean givesBehavior, BitSet locals) {
    private static final List<String> OF_VECTORS_AND_LISTS = List.of("x", "y", "z", "length", "size");

    /** The result's type tells whether quoted text names a behaviour. */
    static List<NameMention> in(SourceText passage, LenientTokens tokens, Scope scope, ValueType result) {
        CodeMentions code = new CodeMentions(passage, tokens, scope, holdsBehaviors(result), ScriptLocals.in(tokens));
        return IntStream.range(0, tokens.size())
                .mapToObj(code::at)
                .flatMap(Optional::stream)
                .toList();
    }

    static boolean holdsBehaviors(@Nullable ValueType type) {
        return ValueType.BEHAVIOR.equals(type) || ValueType.BEHAVIOR.list().equals(type);
    }

    private Optional<NameMention> at(int index) {
        LenientTokens.Token token = tokens.get(index);
        if (token.type() == LenientTokens.Type.STRING && !token.text().isEmpty()) {
            return quoted(index);
        }
        return token.isName() ? name(index) : Optional.empty();
    }

    private Optional<NameMention> name(int index) {
        String name = tokens.get(index).text();
        LenientTokens.Token next = tokens.get(index + 1);
        boolean called = next.is("(") && !tokens.startsStatement(index + 1);
        Optional<FactCall> facts = next.is(":") && tokens.get(index - 1).is(",")
                ? FactCall.around(tokens, index, scope)
                : FactCall.before(tokens, index, scope);
        if (facts.isPresent()) {
            return Optional.of(
                    mention(SymbolKind.FACT_VALUE, index).inFact(facts.get().kindName()));
        }
        if (tokens.get(index - 1).isDot()) {
            return called ? Optional.empty() : member(index);
        }
        if (called) {
            boolean findsObject =
                    scope.valueTypes().containsKey(name) && !scope.functions().containsKey(name);
            return tokens.isScript()
                    ? Optional.empty()
                    : Optional.of(mention(findsObject ? SymbolKind.ENUM : SymbolKind.FUNCTION, index));
        }
        boolean mapKey =
                tokens.isScript() && next.is(":") && tokens.get(index - 1).is("[", ",");
        if (mapKey) {
            return Optional.empty();
        }
        if (locals.get(index)) {
            return Optional.of(mention(SymbolKind.SCRIPT_LOCAL, index));
        }
        return Optional.of(mention(isEnum(name) && next.is(".") ? SymbolKind.ENUM : SymbolKind.VARIABLE, index));
    }

    private Optional<NameMention> member(int index) {
        if (isEventField(index)) {
            return Optional.of(mention(SymbolKind.EVENT_FIELD, index));
        }
        if (isEnum(tokens.get(index - 2).text()) && !tokens.get(index - 3).isDot()) {
            return Optional.empty();
        }
        NameMention property = mention(SymbolKind.PROPERTY, index);
        return Optional.of(OF_VECTORS_AND_LISTS.contains(property.name()) ? property.inDoubt() : property);
    }

    private boolean isEnum(String name) {
        ValueType type = scope.valueTypes().get(name);
        return type != null && !type.isObject() && !scope.variables().containsKey(name);
    }

    private boolean isEventField(int index) {
        return tokens.get(index - 1).isDot()
                && tokens.get(index - 2).isName("event")
                && !tokens.get(index - 3).isDot()
                && !locals.get(index - 2)
                && !scope.variables().containsKey("event");
    }

    /** Quoted text is a state in {@code inState}, and a behaviour where it meets something that holds one. */
    private Optional<NameMention> quoted(int index) {
        NameMention behavior = mention(SymbolKind.BEHAVIOR, index);
        int partner = comparedWith(index);
        if (partner >= 0 && typeOf(partner) != null) {
            return Optional.of(behavior).filter(unused -> holdsBehaviors(typeOf(partner)));
        }
        int call = callAround(index);
        String function = tokens.get(call).text();
        FactCall facts = FactCall.at(tokens, call, scope).orElse(null);
        if (facts != null) {
            return facts.isKindAt(index)
                    ? Optional.of(mention(SymbolKind.FACT, index))
                    : facts.parameterAt(index)
                            .filter(parameter -> holdsBehaviors(parameter.type()))
                            .map(unused -> behavior);
        }
        if (function.equals("inState")) {
            return Optional.of(mention(SymbolKind.STATE, index));
        }
        if (function.equals("entity")
                || (function.equals("inRegion") && !scope.functions().containsKey(function))) {
            return Optional.empty();
        }
        if (scope.functions().containsKey(function)) {
            return Optional.of(behavior).filter(unused -> takesBehavior(call, index));
        }
        boolean joinsList = function.equals("contains") && holdsBehaviors(typeOf(call - 2));
        if (joinsList || (partner < 0 && (givesBehavior || isAssignedToBehavior(index)))) {
            return Optional.of(behavior);
        }
        boolean nearBehaviors = IntStream.range(0, tokens.size()).anyMatch(i -> holdsBehaviors(typeOf(i)));
        return Optional.of(behavior.inDoubt()).filter(unused -> nearBehaviors);
    }

    /** Returns the index of the name on the other side of an operator, or -1. */
    private int comparedWith(int index) {
        if (tokens.get(index - 1).is("==", "!=", "=", "+", "-", "+=", "-=")) {
            int name = tokens.get(index - 2).is("]") ? tokens.opening(index - 2) - 1 : index - 2;
            return tokens.get(name).isName() ? name : -1;
        }
        int name = index + 2;
        while (tokens.get(name + 1).isDot()) {
            name += 2;
        }
        return tokens.get(index + 1).is("==", "!=") && tokens.get(name).isName() ? name : -1;
    }

    /** Returns the index of the function that a token is given to, or -1. */
    private int callAround(int index) {
        int open = tokens.opening(index);
        while (open >= 0 && !(tokens.get(open).is("(") && tokens.get(open - 1).isName())) {
            open = tokens.opening(open);
        }
        // A script may leave the brackets out.
        return tokens.get(index - 1).isName("inState") ? index - 1 : Math.max(-1, open - 1);
    }

    private boolean takesBehavior(int call, int index) {
        List<Variable> parameters =
                requireNonNull(scope.functions().get(tokens.get(call).text())).parameters();
        int place = (int) IntStream.range(call, index)
                .filter(i -> tokens.get(i).is(",") && tokens.opening(i) == call + 1)
                .count();
        return place < parameters.size() && holdsBehaviors(parameters.get(place).type());
    }

    private boolean isAssignedToBehavior(int index) {
        int at = index;
        while (!tokens.get(at).is("=", "+=", "-=") && !tokens.startsStatement(at)) {
            at--;
        }
        return tokens.get(at).is("=", "+=", "-=") && holdsBehaviors(typeOf(at - 1));
    }

    /** Returns the type of what a name reads, or null if that is not known. */
    private @Nullable ValueType typeOf(int index) {
        String name = tokens.get(index).text();
        if (!tokens.get(index).isName()) {
            return null;
        }
        Optional<FactCall> facts = FactCall.before(tokens, index, scope);
        if (facts.isPresent()) {
            return facts.get().parameter(name).map(Parameter::type).orElse(null);
        }
        if (isEventField(index)) {
            return scope.eventFields().get(name);
        }
        if (tokens.get(index - 1).isDot()) {
            return scope.properties().getOrDefault(name, ValueType.STRING);
        }
        Signature function = scope.functions().get(name);
        if (function != null && tokens.get(index + 1).is("(")) {
            return function.result();
        }
        Variable variable = scope.variables().get(name);
        return variable == null || locals.get(index) ? null : variable.type();
    }

    private NameMention mention(SymbolKind kind, int index) {
        LenientTokens.Token token = tokens.get(index);
        NameMention.Syntax code = tokens.isScript() ? NameMention.Syntax.SCRIPT : NameMention.Syntax.EXPRESSION;
        NameMention.Syntax syntax = token.isName() ? code : NameMention.Syntax.QUOTED;
        return new NameMention(kind, token.text(), passage, token.from(), token.to(), syntax, false);
    }
}
