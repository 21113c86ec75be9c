package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the forms that an attribute's text can take, and checks their types. */
public final class Expressions {
    private static final Pattern COORDINATES = Pattern.compile("[-\\d.\\s]++,[-\\d.,\\s]++");

    private Expressions() {}

    /** Reads an expression of any type. */
    public static Expr parse(String text, Scope scope) throws BadValue {
        return new Parser(text, 0, scope).whole();
    }

    /** Reads an expression that must give a type. */
    public static Expr parse(String text, ValueType type, Scope scope) throws BadValue {
        if (type.accepts(ValueType.VECTOR) && COORDINATES.matcher(text).matches()) {
            throw new BadValue("this is an expression; write vector(" + text.strip() + ")");
        }
        return as(type, parse(text, scope), scope);
    }

    public static boolean isBraced(String text) {
        return text.strip().startsWith("{");
    }

    /** Reads a literal, a range of durations, or an expression in braces. */
    public static Expr value(String text, ValueType type, Scope scope) throws BadValue {
        if (isBraced(text)) {
            return as(type, braced(text, scope), scope);
        }
        try {
            return literalOrRange(text, type, scope);
        } catch (BadValue notLiteral) {
            if (!reads(text, type, scope)) {
                throw notLiteral;
            }
            String problem = "an expression needs braces here; write {" + text.strip() + "}";
            throw new BadValue(0, problem, new FindingCause.MissingBraces());
        }
    }

    /** Reads a literal or, where a duration is needed, a range such as {@code 1s..3s}. */
    public static Expr literalOrRange(String text, ValueType type, Scope scope) throws BadValue {
        int dots = text.indexOf("..");
        if (dots < 0 || !type.equals(ValueType.DURATION)) {
            return literal(text, type, scope);
        }
        double shortest = Literals.seconds(text.substring(0, dots).strip());
        double longest = Literals.seconds(text.substring(dots + 2).strip());
        if (shortest > longest) {
            throw new BadValue("this range runs backwards; put the shorter duration first");
        }
        return new Expr.RandomDuration(shortest, longest, new Expr.Span(0, text.length()));
    }

    public static Expr.Constant literal(String text, ValueType type, Scope scope) throws BadValue {
        if (isBraced(text) && !type.equals(ValueType.STRING)) {
            throw new BadValue("this is fixed when the file loads; write a plain value, without braces");
        }
        Expr.Constant constant =
                new Expr.Constant(type, Literals.parse(text, type, scope.space()), new Expr.Span(0, text.length()));
        if (constant.value() instanceof List<?> names && type.item().equals(ValueType.BEHAVIOR)) {
            for (Object name : names) {
                int start = Math.max(0, text.indexOf(String.valueOf(name)));
                behavior(new Expr.Constant(ValueType.BEHAVIOR, name, new Expr.Span(start, text.length())), scope);
            }
        }
        return type.equals(ValueType.BEHAVIOR) ? behavior(constant, scope) : constant;
    }

    /** Reads a message in which each {@code {expression}} is expanded. A doubled brace stands for itself. */
    public static Expr message(String text, Scope scope) throws BadValue {
        List<Expr> parts = new ArrayList<>();
        StringBuilder plain = new StringBuilder();
        int offset = 0;
        while (offset < text.length()) {
            boolean doubled = text.startsWith("{{", offset) || text.startsWith("}}", offset);
            if (doubled || text.charAt(offset) != '{') {
                plain.append(text.charAt(offset));
                offset += doubled ? 2 : 1;
            } else {
                parts.add(new Expr.Constant(ValueType.STRING, plain.toString(), Expr.Span.NONE));
                plain.setLength(0);
                Parser parser = new Parser(text, offset + 1, scope);
                parts.add(parser.braced());
                offset = parser.end();
            }
        }
        parts.add(new Expr.Constant(ValueType.STRING, plain.toString(), Expr.Span.NONE));
        return new Expr.Apply(Operation.JOIN, List.copyOf(parts), ValueType.STRING, new Expr.Span(0, offset), 1);
    }

    private static Expr braced(String text, Scope scope) throws BadValue {
        Parser parser = new Parser(text, text.indexOf('{') + 1, scope);
        Expr expr = parser.braced();
        if (!text.substring(parser.end()).isBlank()) {
            throw new BadValue(parser.end(), "nothing may follow the closing brace; move this inside it");
        }
        return expr;
    }

    /** Reads the name of a variable that a node will change, with or without braces. */
    public static Expr.Read writable(String text, Scope scope) throws BadValue {
        Expr expr;
        try {
            expr = isBraced(text) ? braced(text, scope) : parse(text, scope);
        } catch (BadValue bad) {
            // Quotes, which may mend an unknown name elsewhere, are no remedy here.
            throw bad.problem().endsWith(NameResolver.DECLARE_OR_QUOTE)
                    ? BadValue.missingVariable(
                            bad.index(), bad.missingName(), List.of(), "declare it in the blackboard")
                    : bad;
        }
        if (!(expr instanceof Expr.Read read)) {
            throw new BadValue("a result is written here, so it must be a lone variable; name one");
        }
        if (read.variable().home() == Variable.Home.IN_PARAMETER) {
            throw new BadValue(
                    read.span().start(),
                    Spelling.quote(read.variable().name())
                            + " is an In parameter, which cannot be changed; give it Direction=\"InOut\"");
        }
        return read;
    }

    private static boolean reads(String text, ValueType type, Scope scope) {
        try {
            return !(parse(text, type, scope) instanceof Expr.Constant);
        } catch (BadValue e) {
            return false;
        }
    }

    /** Checks a result's type. Quoted text names a behaviour, or an enum's value, where one is needed. */
    static Expr as(ValueType type, Expr expr, Scope scope) throws BadValue {
        if ((type.equals(ValueType.BEHAVIOR) || type.isEnum()) && expr.type().equals(ValueType.STRING)) {
            if (expr instanceof Expr.Constant name) {
                return type.isEnum()
                        ? enumValue(type, String.valueOf(name.value()), name.span())
                        : behavior(name, scope);
            }
            if (expr instanceof Expr.Apply choice && choice.operation() == Operation.CHOOSE) {
                List<Expr> parts = choice.operands();
                List<Expr> named = List.of(parts.get(0), as(type, parts.get(1), scope), as(type, parts.get(2), scope));
                return new Expr.Apply(Operation.CHOOSE, named, type, choice.span(), choice.depth());
            }
        }
        OperationTypes.require(expr, type);
        return expr;
    }

    static Expr.Constant enumValue(ValueType type, String name, Expr.Span span) throws BadValue {
        try {
            return new Expr.Constant(type, Literals.parse(name, type), span);
        } catch (BadValue wrong) {
            throw new BadValue(span.start(), wrong.problem(), wrong.reason());
        }
    }

    private static Expr.Constant behavior(Expr.Constant name, Scope scope) throws BadValue {
        if (name.value() instanceof String text && !scope.behaviors().contains(text)) {
            throw BadValue.missing(
                    name.span().start(), "behaviour", text, scope.behaviors(), "define it, or check its name");
        }
        return new Expr.Constant(ValueType.BEHAVIOR, name.value(), name.span());
    }
}
