package dev.wits.workspace.code;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.HighlightSpan.Role;
import dev.wits.workspace.edit.Whitespace;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.names.FactCall;
import dev.wits.workspace.names.LenientTokens;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what could be typed next in one field. */
public final class Completer {
    private static final Set<String> DECLARERS = Set.of("def", "int", "double", "boolean");

    private final Element element;
    private final FormField field;
    private final FieldSyntax dialect;
    private final ScopeNames scopeNames;
    private final ValueType wanted;
    private final Collection<String> regions;

    public Completer(Element element, FormField field, Declarations declarations) {
        this(element, field, declarations, List.of());
    }

    /** Makes one that also offers the names of regions in {@code inRegion}. */
    public Completer(Element element, FormField field, Declarations declarations, Collection<String> regions) {
        this.regions = regions;
        Scope scope = declarations.scopeAt(element);
        this.element = element;
        this.field = field;
        this.dialect = FieldSyntax.of(field);
        this.scopeNames = new ScopeNames(scope);
        this.wanted = field.wantedType(element, scope);
    }

    /**
     * Completes the word at the caret.
     *
     * @param asked whether the designer asked, and so wants to see something even before the first letter
     */
    public Completion at(String text, int caret, boolean asked) {
        List<HighlightSpan> stretches = Highlighter.of(text, dialect);
        List<HighlightSpan> before =
                stretches.stream().filter(stretch -> stretch.start() < caret).toList();
        if (!isInCode(before)) {
            Completion literal = literal(text, caret);
            return asked || !literal.typed().isEmpty() ? literal : Completion.NONE;
        }
        HighlightSpan last = before.isEmpty() ? null : before.get(before.size() - 1);
        if (last == null || last.end() < caret || last.role() == Role.SYMBOL || last.role() == Role.BRACE) {
            boolean invites = last != null
                    && last.end() == caret
                    && (last.role() == Role.BRACE || Highlighter.isDot(last.in(text)));
            return asked || invites
                    ? Completion.narrowing(candidates(text, before), text, caret, caret, caret)
                    : Completion.NONE;
        }
        List<HighlightSpan> earlier = before.subList(0, before.size() - 1);
        return switch (last.role()) {
            case QUOTED -> quoted(text, earlier, last, caret);
            case NUMBER, COMMENT -> Completion.NONE;
            default -> Completion.narrowing(candidates(text, earlier), text, last.start(), caret, last.end());
        };
    }

    /**
     * Returns whether Enter can be taken to mean the best suggestion. It cannot in a script, where it starts a line, nor
     * where a new name is as good as a known one.
     */
    public boolean isSure() {
        return field.type().form() != AttributeType.Form.TEXT
                && field.type().namespace() != Namespace.EVENT
                && !(dialect == FieldSyntax.VALUE && wanted.equals(ValueType.STRING));
    }

    private boolean isInCode(List<HighlightSpan> before) {
        long braces =
                before.stream().filter(stretch -> stretch.role() == Role.BRACE).count();
        return dialect == FieldSyntax.EXPRESSION || dialect == FieldSyntax.SCRIPT || braces % 2 == 1;
    }

    /** Offers the field's choices, and where braces are allowed, the variables that would do. */
    private Completion literal(String text, int caret) {
        List<Suggestion> candidates = new ArrayList<>();
        field.choices().stream()
                .filter(choice -> !Expressions.isBraced(choice))
                .forEach(choice -> candidates.add(Suggestion.of(choice, "")));
        if (dialect == FieldSyntax.VALUE) {
            scopeNames.variables().stream()
                    .filter(variable -> scopeNames
                            .typeOf(variable.word())
                            .filter(wanted::accepts)
                            .isPresent())
                    .forEach(variable -> candidates.add(
                            new Suggestion(variable.word(), "{" + variable.word() + "}", variable.detail())));
        }
        int start = dialect == FieldSyntax.LIST ? text.lastIndexOf(',', caret - 1) + 1 : 0;
        int comma = dialect == FieldSyntax.LIST ? text.indexOf(',', caret) : -1;
        return Completion.narrowing(
                candidates,
                text,
                Math.min(caret, Whitespace.skipBlanks(text, start)),
                caret,
                comma < 0 ? text.length() : comma);
    }

    private List<Suggestion> candidates(String text, List<HighlightSpan> earlier) {
        String previous = fromEnd(text, earlier, 1);
        LenientTokens tokens = tokensOf(text, earlier);
        if (Highlighter.isDot(previous)) {
            return FactCall.before(tokens, tokens.size(), scopeNames.scope())
                    .map(call -> ScopeNames.valuesOf(call, ""))
                    .orElseGet(() -> scopeNames.membersOf(operandBefore(text, earlier)));
        }
        Optional<FactCall> facts = factCallAtEndOf(tokens).filter(call -> call.isNameAt(tokens.size()));
        if (facts.isPresent()) {
            return ScopeNames.valuesOf(facts.get(), ": ");
        }
        if (dialect == FieldSyntax.SCRIPT && DECLARERS.contains(previous)) {
            return List.of();
        }
        List<Suggestion> names = new ArrayList<>();
        ValueType expected = expected(text, earlier);
        if (dialect != FieldSyntax.SCRIPT) {
            expected.values().forEach(value -> names.add(Suggestion.of(expected + "." + value, expected)));
        }
        boolean isShared = Definitions.SHARED.stream().anyMatch(NodeIds.definitionOf(element)::is);
        names.addAll(
                scopeNames.names(isShared || CandidateScope.ownerAt(element).isPresent()));
        if (dialect == FieldSyntax.SCRIPT) {
            names.addAll(scriptNames(text, earlier));
        }
        return names;
    }

    private static List<Suggestion> scriptNames(String text, List<HighlightSpan> earlier) {
        List<Suggestion> names = new ArrayList<>();
        for (int i = 1; i < earlier.size(); i++) {
            if (earlier.get(i).role() != Role.SYMBOL
                    && DECLARERS.contains(earlier.get(i - 1).in(text))) {
                names.add(Suggestion.of(earlier.get(i).in(text), "in this script"));
            }
        }
        names.addAll(ScopeNames.all(Highlighter.RESULTS, "result"));
        names.add(ScopeNames.call("random", "", ValueType.FLOAT));
        names.addAll(ScopeNames.all(Highlighter.SCRIPT_WORDS, ""));
        return names;
    }

    private Completion quoted(String text, List<HighlightSpan> earlier, HighlightSpan quoted, int caret) {
        String quote = text.substring(quoted.start(), quoted.start() + 1);
        boolean closed = quoted.end() - quoted.start() > 1 && quoted.in(text).endsWith(quote);
        if (closed && caret == quoted.end()) {
            return Completion.NONE;
        }
        String call = fromEnd(text, earlier, 2) + fromEnd(text, earlier, 1);
        boolean isState = call.equals(Operation.IN_STATE.spelling() + "(");
        boolean isRegion = fromEnd(text, earlier, 1).equals(",")
                && functionAround(text, earlier).equals(Operation.IN_REGION.spelling());
        String closing = closed ? "" : (isState || isRegion) && !text.startsWith(")", caret) ? quote + ")" : quote;
        LenientTokens tokens = tokensOf(text, earlier);
        boolean isKind = factCallAtEndOf(tokens)
                .filter(facts -> facts.isKindAt(tokens.size()))
                .isPresent();
        List<Suggestion> known = isState
                ? scopeNames.states()
                : isRegion
                        ? ScopeNames.all(regions, "region")
                        : isKind ? scopeNames.kindsOfFact() : scopeNames.valuesOf(expected(text, earlier));
        List<Suggestion> names = known.stream()
                .map(name -> new Suggestion(name.word(), name.word() + closing, name.detail()))
                .toList();
        return Completion.narrowing(names, text, quoted.start() + 1, caret, closed ? quoted.end() - 1 : caret);
    }

    /** Returns the name before the bracket that is still open after some stretches, or "". */
    private static String functionAround(String text, List<HighlightSpan> stretches) {
        int depth = 0;
        for (int place = 1; place <= stretches.size(); place++) {
            String symbol = fromEnd(text, stretches, place);
            depth += symbol.equals(")") ? 1 : symbol.equals("(") ? -1 : 0;
            if (depth < 0) {
                return fromEnd(text, stretches, place + 1);
            }
        }
        return "";
    }

    /** Returns the type of what the next value is compared with or assigned to, or else that of the field. */
    private ValueType expected(String text, List<HighlightSpan> earlier) {
        return List.of("==", "!=", "=").contains(fromEnd(text, earlier, 1))
                ? scopeNames.typeOf(operandBefore(text, earlier)).orElse(wanted)
                : typeInFact(tokensOf(text, earlier)).orElse(wanted);
    }

    private Optional<ValueType> typeInFact(LenientTokens tokens) {
        return factCallAtEndOf(tokens)
                .flatMap(call -> call.parameterAt(tokens.size()))
                .map(Parameter::type);
    }

    private Optional<FactCall> factCallAtEndOf(LenientTokens tokens) {
        return FactCall.around(tokens, tokens.size(), scopeNames.scope());
    }

    /** Returns the tokens of the code among some stretches, which leaves out a message's own words. */
    private LenientTokens tokensOf(String text, List<HighlightSpan> stretches) {
        boolean isScript = dialect == FieldSyntax.SCRIPT;
        String code = isScript && !stretches.isEmpty()
                ? text.substring(0, stretches.get(stretches.size() - 1).end())
                : stretches.stream().map(stretch -> stretch.in(text)).collect(Collectors.joining(" "));
        return LenientTokens.ofCode(code, isScript);
    }

    /** Returns the chain of names, calls and subscripts that stands before the last of some stretches. */
    private static String operandBefore(String text, List<HighlightSpan> stretches) {
        int operator = stretches.size() - 1;
        int first = operator;
        int depth = 0;
        while (first > 0) {
            HighlightSpan candidate = stretches.get(first - 1);
            String symbol = candidate.in(text);
            String next = stretches.get(first).in(text);
            boolean closes = symbol.equals(")") || symbol.equals("]");
            boolean isName = candidate.role() != Role.SYMBOL && candidate.role() != Role.BRACE;
            boolean leadsOn = first == operator
                    || Highlighter.isDot(next)
                    || next.equals("[")
                    || (next.equals("(") && candidate.role() != Role.KEYWORD && !closes);
            if (depth == 0 && !Highlighter.isDot(symbol) && !((isName || closes) && leadsOn)) {
                break;
            }
            depth += closes ? 1 : symbol.equals("(") || symbol.equals("[") ? -1 : 0;
            first--;
        }
        return text.substring(
                        stretches.get(first).start(), stretches.get(operator).start())
                .strip();
    }

    private static String fromEnd(String text, List<HighlightSpan> stretches, int place) {
        return stretches.size() < place
                ? ""
                : stretches.get(stretches.size() - place).in(text);
    }
}
