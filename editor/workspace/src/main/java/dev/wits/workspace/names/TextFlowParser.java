package dev.wits.workspace.names;

import static dev.wits.workspace.names.TextValue.assign;
import static dev.wits.workspace.names.TextValue.compare;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Limits;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Location;
import dev.wits.workspace.names.TextValue.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds one expression, message or script to a {@link TextFlow}. It follows only text, so a rule returns null for any other
 * value, and it never gives up on broken code.
 */
final class TextFlowParser {
    private static final Set<String> COMPARING = Set.of("contains", "equals", "equalsIgnoreCase", "indexOf");

    private final TextFlow flow;
    private final Declarations declarations;
    private final SourceText passage;
    private final LenientTokens tokens;
    private final Scope scope;
    private final BitSet locals;
    private final Map<String, TextValue> localValues = new HashMap<>();
    private @Nullable TextValue switchedOn;
    private int at;
    private int depth;

    TextFlowParser(TextFlow flow, Declarations declarations, SourceText passage, LenientTokens tokens, Scope scope) {
        this.flow = flow;
        this.declarations = declarations;
        this.passage = passage;
        this.tokens = tokens;
        this.scope = scope;
        this.locals = ScriptLocals.in(tokens);
    }

    /** Reads it all, and returns what it gives. */
    @Nullable
    TextValue read() {
        List<@Nullable TextValue> results = itemsUntil("");
        return tokens.isScript() ? discard(results) : either(results, false);
    }

    private LenientTokens.Token next() {
        return tokens.get(at);
    }

    private boolean take(String... symbols) {
        boolean found = next().is(symbols);
        at += found ? 1 : 0;
        return found;
    }

    /** Reads arguments, a list's items or statements, and the bracket that closes them. */
    private List<@Nullable TextValue> itemsUntil(String closing) {
        List<@Nullable TextValue> items = new ArrayList<>();
        while (at < tokens.size() && !take(closing)) {
            int start = at;
            TextValue item = expression();
            if (at == start) {
                at++;
            } else {
                items.add(item);
            }
        }
        return items;
    }

    private @Nullable TextValue expression() {
        if (depth > Limits.NESTING) {
            return null;
        }
        depth++;
        int start = at;
        TextValue value = condition();
        if (take("?")) {
            TextValue first = next().is(":") ? value : expression();
            value = either(Arrays.asList(first, take(":") ? expression() : null), false);
        } else if (next().is("+=") && value != null && !value.isList()) {
            at++;
            assign(join(start, Arrays.asList(value, expression())), value);
            value = null;
        } else if (take("=", "+=", "-=")) {
            assign(expression(), orUnknown(value));
            value = null;
        }
        depth--;
        return value;
    }

    private @Nullable TextValue condition() {
        TextValue value = comparison();
        while (take("&&", "||")) {
            comparison();
            value = null;
        }
        return value;
    }

    private @Nullable TextValue comparison() {
        TextValue value = sum();
        while (next().is("==", "!=", "<", "<=", ">", ">=") || (tokens.isScript() && next().isName("in"))) {
            at++;
            take("<", "~");
            compare(orUnknown(value), orUnknown(sum()));
            value = null;
        }
        return value;
    }

    private @Nullable TextValue sum() {
        int start = at;
        TextValue first = operand();
        if (!next().is("+", "-", "*", "/", "%")) {
            return first;
        }
        List<@Nullable TextValue> terms = new ArrayList<>();
        terms.add(first);
        while (take("+", "-", "*", "/", "%")) {
            terms.add(operand());
        }
        return first != null && first.isList() ? either(terms, true) : join(start, terms);
    }

    private @Nullable TextValue operand() {
        while (next().is("!", "-")) {
            at++;
        }
        int start = at;
        TextValue value = primary();
        while (at > start && (next().isDot() || (next().is("[") && !tokens.startsStatement(at)))) {
            if (take("[")) {
                discard(itemsUntil("]"));
                value = value == null ? null : copyOf(value);
            } else {
                String name = tokens.get(at + 1).text();
                at += 2;
                value = take("(") ? method(start, value, name, itemsUntil(")")) : property(value, name);
            }
        }
        return value;
    }

    private @Nullable TextValue primary() {
        LenientTokens.Token token = next();
        if (token.type() == LenientTokens.Type.STRING || token.type() == LenientTokens.Type.NUMBER) {
            at++;
            return token.type() == LenientTokens.Type.STRING ? literal(token, NameMention.Syntax.QUOTED) : null;
        } else if (token.isName()) {
            return name();
        } else if (token.is("$")) {
            return interpolated();
        } else if (take("(")) {
            return either(itemsUntil(")"), false);
        } else if (take("[")) {
            return either(itemsUntil("]"), true);
        } else if (take("{")) {
            return tokens.isScript() ? discard(itemsUntil("}")) : either(itemsUntil("}"), false);
        }
        return null;
    }

    private @Nullable TextValue name() {
        int index = at++;
        String name = tokens.get(index).text();
        Variable variable = scope.variables().get(name);
        if (locals.get(index)) {
            return local(name);
        } else if (tokens.isScript() && name.equals("case")) {
            compare(orUnknown(switchedOn), sum());
            return null;
        } else if (next().is("(") && !tokens.startsStatement(at)) {
            at++;
            FactCall facts = FactCall.at(tokens, index, scope).orElse(null);
            return facts != null ? factCall(facts) : call(index, itemsUntil(")"));
        } else if (variable != null) {
            return flow.of(variable);
        } else if (name.equals("event") && next().isDot()) {
            at += 2;
            return eventField(tokens.get(at - 1).text());
        } else if (scope.valueTypes().containsKey(name)
                && next().is(".")
                && tokens.get(at + 1).isName()) {
            at += 2;
            return literal(tokens.get(at - 1), NameMention.Syntax.EXPRESSION).declare(NameSet.ofEnum(name), Role.USED);
        } else if (tokens.isScript() && next().type() == LenientTokens.Type.STRING && !tokens.startsStatement(at)) {
            // A script may leave the brackets out.
            return call(index, Arrays.asList(expression(), null));
        }
        return tokens.isScript() ? local(name) : null;
    }

    /** One that is not given a value at once, such as a closure's parameter, may hold anything. */
    private TextValue local(String name) {
        return localValues.computeIfAbsent(
                name, unused -> next().is("=") ? flow.value(tokens.get(at + 1).is("[")) : flow.unknown());
    }

    /** In a script, what is not known to be text still may be. */
    private @Nullable TextValue orUnknown(@Nullable TextValue value) {
        return value == null && tokens.isScript() ? flow.unknown() : value;
    }

    private @Nullable TextValue eventField(String name) {
        List<@Nullable TextValue> fields = new ArrayList<>();
        declarations.types(Namespace.EVENT).stream()
                .flatMap(event -> event.parameters().stream())
                .filter(field -> field.name().equals(name))
                .forEach(field -> fields.add(flow.of(field.variable())));
        return either(fields, false);
    }

    private @Nullable TextValue call(int index, List<@Nullable TextValue> arguments) {
        String name = tokens.get(index).text();
        if (!tokens.isScript() && scope.functions().containsKey(name)) {
            return gameFunction(declarations.type(Namespace.FUNCTION, name).orElseThrow(), arguments);
        }
        TextValue first = arguments.isEmpty() ? null : arguments.get(0);
        switch (name) {
            case "entity" -> assign(first, flow.entityName());
            case "inRegion" -> {
                if (arguments.isEmpty() || (tokens.isScript() && tokens.declares(name))) {
                    discard(arguments);
                } else {
                    assign(arguments.get(arguments.size() - 1), flow.named(NameSet.of(SymbolKind.REGION), Role.USED));
                }
            }
            case "switch" -> switchedOn = first;
            case "for" -> arguments.stream().skip(1).forEach(items -> compare(first, items));
            case "inState", "log" -> {}
            default -> discard(arguments);
        }
        return null;
    }

    /** Reads the rest of a call that compares its values with those of facts, and may give one of theirs. */
    private @Nullable TextValue factCall(FactCall call) {
        while (at < tokens.size() && !take(")")) {
            int start = at;
            if (next().isName() && tokens.get(at + 1).is(":")) {
                at += 2;
                compare(expression(), valueOf(call, tokens.get(start).text()));
            } else {
                expression();
                at = Math.max(at, start + 1);
            }
        }
        if (!call.givesValue() || !next().isDot()) {
            return null;
        }
        at += 2;
        return valueOf(call, tokens.get(at - 1).text());
    }

    private @Nullable TextValue valueOf(FactCall call, String name) {
        return call.parameter(name)
                .map(parameter -> flow.of(parameter.variable()))
                .orElse(null);
    }

    private @Nullable TextValue gameFunction(TypeDeclaration function, List<@Nullable TextValue> arguments) {
        LenientTokens.Token closing = tokens.get(at - 1);
        for (int i = 0; i < function.parameters().size(); i++) {
            Parameter parameter = function.parameters().get(i);
            TextValue taker = flow.of(parameter.variable());
            String usual = parameter.attribute().defaultText();
            if (i < arguments.size()) {
                assign(arguments.get(i), taker);
            } else if (taker != null && !usual.isEmpty() && closing.is(")")) {
                NameMention omitted = NameMention.omittedArgument(usual, passage, closing.from());
                assign(flow.literal(i == arguments.size() ? omitted : omitted.inDoubt()), taker);
            }
        }
        return flow.of(function.element());
    }

    /** Text has no properties, so this is a script's method without brackets. */
    private @Nullable TextValue property(@Nullable TextValue owner, String name) {
        discard(Arrays.asList(owner, null));
        return flow.property(name);
    }

    private @Nullable TextValue method(
            int start, @Nullable TextValue owner, String name, List<@Nullable TextValue> arguments) {
        if (owner == null) {
            return discard(arguments);
        } else if (name.equals("size") || name.equals("isEmpty")) {
            return null;
        } else if (owner.isList() || name.startsWith("equals")) {
            arguments.forEach(argument -> compare(owner, argument));
            return COMPARING.contains(name) ? null : owner;
        }
        TextValue result = flow.computed(locationOf(start), List.of(copyOf(owner)));
        arguments.forEach(argument -> compare(result, argument));
        discard(arguments);
        return result;
    }

    /** Reads a script's {@code "post $number"}, of which only the values are among the tokens. */
    private TextValue interpolated() {
        int start = at;
        List<TextValue> parts = new ArrayList<>();
        while (next().is("$") && next().from() < next().to()) {
            at++;
            boolean braced = take("{");
            TextValue part = braced ? either(itemsUntil("}"), false) : expression();
            parts.add(copyOf(part));
            take("$");
        }
        at = Math.max(at, start + 1);
        return flow.computed(locationOf(start), parts);
    }

    private @Nullable TextValue join(int start, List<@Nullable TextValue> terms) {
        if (terms.stream().allMatch(Objects::isNull)) {
            return null;
        }
        Stream<TextValue> parts = terms.stream().map(term -> term == null ? flow.value(false) : term);
        return flow.computed(locationOf(start), parts.toList());
    }

    private TextValue literal(LenientTokens.Token token, NameMention.Syntax syntax) {
        return token.text().isEmpty()
                ? flow.value(false)
                : flow.literal(new NameMention(
                        SymbolKind.TEXT, token.text(), passage, token.from(), token.to(), syntax, false));
    }

    private TextValue copyOf(@Nullable TextValue source) {
        TextValue value = flow.value(false);
        assign(source, value);
        return value;
    }

    /** Returns a value that can be any of some others. */
    private @Nullable TextValue either(List<@Nullable TextValue> choices, boolean asList) {
        List<TextValue> texts = choices.stream().filter(Objects::nonNull).toList();
        if (texts.isEmpty() || (texts.size() == 1 && !asList)) {
            return texts.isEmpty() ? null : texts.get(0);
        }
        TextValue any = flow.value(asList || texts.stream().anyMatch(TextValue::isList));
        texts.forEach(text -> assign(text, any));
        return any;
    }

    /** Notes that text goes where it cannot be followed. */
    private @Nullable TextValue discard(List<@Nullable TextValue> values) {
        if (tokens.isScript()) {
            values.stream().filter(Objects::nonNull).forEach(value -> assign(value, flow.unknown()));
        }
        return null;
    }

    private Location locationOf(int index) {
        int from = Math.min(tokens.get(index).from(), passage.text().length() - 1);
        return passage.element().source().at(passage.offsetOf(from));
    }
}
