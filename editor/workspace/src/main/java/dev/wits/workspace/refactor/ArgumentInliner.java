package dev.wits.workspace.refactor;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.WrittenVariable;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.names.LenientTokens;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.ScriptLocals;
import dev.wits.workspace.names.SourceText;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what a {@code Run} gives a parameter in the place of one use of that parameter. */
final class ArgumentInliner {
    private final Parameter parameter;
    private final Scope caller;
    private final String written;
    private final Expr value;
    private final boolean isExpression;

    /** The argument is as written, or null if the parameter keeps its default. */
    ArgumentInliner(Parameter parameter, @Nullable String given, Scope caller) {
        // The variable that an output stands for is an expression too, however it is spelt.
        String argument = given != null && parameter.isOutput() ? "{" + WrittenVariable.bare(given) + "}" : given;
        this.parameter = parameter;
        this.caller = caller;
        this.isExpression = argument != null && Expressions.isBraced(argument);
        this.written = argument != null ? argument : parameter.attribute().defaultText();
        try {
            this.value = argument == null
                    ? parameter.variable().initial()
                    : Expressions.value(argument, parameter.type(), caller);
        } catch (BadValue bad) {
            throw new EditRefused("The value given for " + parameter.name() + " has an error. Mend that first.");
        }
    }

    /** Returns whether it is drawn afresh each time that the node which holds it starts. */
    boolean isRandom() {
        return value instanceof Expr.RandomDuration;
    }

    Patch at(NameMention use) {
        SourceText passage = use.passage();
        String text = passage.text();
        boolean isMessage = use.element().is(TreeNodes.LOG)
                && passage.attribute().filter(given -> given.is("Message")).isPresent();
        boolean alone = use.syntax() != NameMention.Syntax.SCRIPT
                && text.replaceAll("[{}\\s]", "").equals(use.name());
        boolean isLiteral = !Expressions.isBraced(written) && !written.isBlank();
        if (alone && isLiteral && !isMessage && Expressions.isBraced(text) && !isWordOf(use.element())) {
            return passage.replace(text.indexOf('{'), text.lastIndexOf('}') + 1, written);
        }
        String code = isExpression ? expression(use, alone && !isMessage) : literal(alone && !isMessage);
        boolean bare = alone || Lexer.isName(code) || !(code.startsWith("-") || isExpression);
        if (use.syntax() == NameMention.Syntax.SCRIPT) {
            requireFitForScript(use, code);
        }
        return passage.replace(use.from(), use.to(), bare ? code : "(" + code + ")");
    }

    private boolean isWordOf(Element element) {
        return element.type().stream()
                .flatMap(type -> type.attributes().stream())
                .anyMatch(attribute -> attribute.matchWord(written).isPresent());
    }

    private String expression(NameMention use, boolean alone) {
        String code = written.substring(written.indexOf('{') + 1, written.lastIndexOf('}'))
                .strip();
        ValueType given = typeOf(code);
        if (!given.equals(parameter.type())
                && !alone
                && !(given.kind() == ValueType.Kind.FLOAT && parameter.type().kind() == ValueType.Kind.FLOAT)) {
            throw refusal("is given " + given.withArticle() + ", which would no longer become "
                    + parameter.type().withArticle());
        }
        LenientTokens tokens = LenientTokens.ofCode(code, false);
        boolean usesCandidate =
                IntStream.range(0, tokens.size()).anyMatch(i -> tokens.get(i).isName("candidate"));
        if (usesCandidate
                && !caller.variables().containsKey("candidate")
                && CandidateScope.ownerAt(use.element()).isPresent()) {
            throw refusal("is given the candidate, which inside a picker would be the picker's own");
        }
        return code;
    }

    private ValueType typeOf(String code) {
        try {
            return Expressions.parse(code, caller).type();
        } catch (BadValue bad) {
            throw refusal("has an error");
        }
    }

    /** Spells a fixed value so that it has the parameter's type in an expression. */
    private String literal(boolean alone) {
        ValueType type = parameter.type();
        Object fixed = value instanceof Expr.Constant constant ? constant.value() : null;
        if (fixed instanceof Boolean || fixed instanceof Integer) {
            return fixed.toString();
        }
        if (fixed instanceof Double number) {
            return type.equals(ValueType.DURATION) ? Numbers.text(number) + "s" : number.toString();
        }
        if (fixed instanceof String text && (alone || !type.equals(ValueType.BEHAVIOR))) {
            return type.isEnum() && !caller.variables().containsKey(type.name())
                    ? type.name() + "." + text
                    : "'" + text.replaceAll("['\\\\]", "\\\\$0").replace("\n", "\\n") + "'";
        }
        if (fixed instanceof Point point && (alone || type.equals(ValueType.VECTOR))) {
            return Stream.of(point.x(), point.y(), point.z())
                    .map(Numbers::text)
                    .collect(Collectors.joining(", ", "vector(", ")"));
        }
        if (fixed == null && alone && !isRandom()) {
            return "null";
        }
        throw refusal("has a value that cannot be written inside an expression");
    }

    /** A script is Groovy, where an expression may mean something else, so only another name is safe. */
    private void requireFitForScript(NameMention use, String code) {
        if (!caller.variables().containsKey(code)) {
            throw refusal("is used in a script, where only a variable can take its place");
        }
        LenientTokens script = LenientTokens.ofCode(use.passage().text(), true);
        boolean taken = !code.equals(use.name())
                && IntStream.range(0, script.size())
                        .anyMatch(i ->
                                script.get(i).isName(code) && !script.get(i - 1).isDot());
        if (taken || ScriptLocals.isReserved(code)) {
            throw refusal("is given " + code + ", a name that its script already uses");
        }
    }

    private EditRefused refusal(String why) {
        return new EditRefused("It cannot be inlined: " + parameter.name() + " " + why + ".");
    }
}
