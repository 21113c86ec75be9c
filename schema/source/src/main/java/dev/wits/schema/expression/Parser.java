package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Operation.Syntax;
import dev.wits.program.expression.Signature;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads tokens into an expression, with Groovy's precedence. */
final class Parser {
    private static final Map<String, String> SPELT_OUT = Map.of("and", "&&", "or", "||");

    private final Lexer lexer;
    private final Scope scope;
    private final NameResolver names;
    private Token next;
    private Expr.Span previous = Expr.Span.NONE;
    private int nesting;

    Parser(String text, int start, Scope scope) throws BadValue {
        this.lexer = new Lexer(text, start);
        this.scope = scope;
        this.names = new NameResolver(scope);
        this.next = lexer.next();
    }

    /** Reads an expression that runs to the end of the text. */
    Expr whole() throws BadValue {
        Expr expr = expression();
        if (next.kind() != Token.Kind.END) {
            throw unexpected("an operator");
        }
        return expr;
    }

    /** Reads an expression up to a closing brace, and nothing after it. */
    Expr braced() throws BadValue {
        Expr expr = expression();
        if (!next.is("}")) {
            throw unexpected("}");
        }
        return expr;
    }

    /** Returns the offset just after what was read. */
    int end() {
        return next.span().end();
    }

    private Expr expression() throws BadValue {
        descend();
        Expr.Span first = next.span();
        Expr result = infix(1);
        if (next.is("?")) {
            Token question = advance();
            Expr yes = expression();
            expect(":");
            Expr no = expression();
            result = apply(Operation.CHOOSE, List.of(result, yes, no), question, first);
        }
        nesting--;
        return result;
    }

    private Expr infix(int loosest) throws BadValue {
        Expr.Span first = next.span();
        Expr left = prefix();
        while (next.kind() == Token.Kind.SYMBOL) {
            Operation operation = Operation.find(Syntax.INFIX, next.text()).orElse(null);
            if (operation == null || operation.precedence() < loosest) {
                break;
            }
            Token operator = advance();
            Expr right = infix(operation.precedence() + 1);
            List<Expr> operands = List.of(left, right);
            if (left.type().isList() && (operation == Operation.ADD || operation == Operation.SUBTRACT)) {
                left = onList(
                        operation == Operation.ADD ? Operation.APPEND : Operation.WITHOUT, operands, operator, first);
            } else {
                left = apply(operation, operands, operator, first);
            }
        }
        return left;
    }

    private Expr prefix() throws BadValue {
        if (!next.is("!") && !next.is("-")) {
            return properties();
        }
        Token operator = advance();
        if (operator.is("-") && next.kind() == Token.Kind.NUMBER) {
            Token digits = advance();
            return number(new Token(
                    Token.Kind.NUMBER, "-" + digits.text(), operator.span().through(previous)));
        }
        descend();
        Expr operand = prefix();
        nesting--;
        return apply(operator.is("!") ? Operation.NOT : Operation.NEGATE, List.of(operand), operator, operator.span());
    }

    private Expr properties() throws BadValue {
        Expr.Span first = next.span();
        Expr owner = primary();
        while (next.is(".") || next.is("?.") || next.is("[")) {
            Token operator = advance();
            if (operator.is("[")) {
                Expr index = expression();
                expect("]");
                owner = onList(Operation.INDEX, List.of(owner, index), operator, first);
            } else {
                owner = owner.type().isList()
                        ? listMethod(owner, first)
                        : names.property(owner, name(), operator.is("?."), first);
            }
        }
        return owner;
    }

    private Expr listMethod(Expr list, Expr.Span first) throws BadValue {
        Token name = name();
        List<Expr> operands = new ArrayList<>(List.of(list));
        if (next.is("(")) {
            operands.addAll(arguments());
        }
        return switch (name.text()) {
            case "size" -> onList(Operation.SIZE, operands, name, first);
            case "contains" -> onList(Operation.CONTAINS, operands, name, first);
            default ->
                throw name.wrong(
                        "a list has no " + Spelling.quote(name.text()) + "; use size(), contains(item) or [index]");
        };
    }

    private Expr onList(Operation operation, List<Expr> operands, Token at, Expr.Span first) throws BadValue {
        return apply(operation, ListOperationTypes.operands(operation, operands, at, scope), at, first);
    }

    /** Applies an operation whose text runs from {@code first} to the token that was read last. */
    private Expr apply(Operation operation, List<Expr> operands, Token at, Expr.Span first) throws BadValue {
        return OperationTypes.apply(operation, operands, at, first.through(previous));
    }

    private Expr primary() throws BadValue {
        if (next.is("(")) {
            advance();
            Expr inner = expression();
            expect(")");
            return inner;
        }
        if (next.is("[")) {
            Token open = advance();
            return onList(Operation.LIST, valuesUpTo("]"), open, open.span());
        }
        return switch (next.kind()) {
            case NUMBER -> number(advance());
            case STRING -> {
                Token string = advance();
                yield new Expr.Constant(ValueType.STRING, string.text(), string.span());
            }
            case NAME -> named(advance());
            case SYMBOL, END -> throw unexpected("a value");
        };
    }

    private Expr named(Token name) throws BadValue {
        Signature games = scope.functions().get(name.text());
        if (games != null && next.is("(")) {
            return OperationTypes.call(games, arguments(), name, name.span().through(previous), scope);
        }
        ValueType declared = scope.valueTypes().get(name.text());
        if (declared != null && declared.isObject() && next.is("(")) {
            return OperationTypes.namedObject(
                    declared, arguments(), name, name.span().through(previous));
        }
        if (declared != null
                && !declared.isObject()
                && next.is(".")
                && !scope.variables().containsKey(name.text())) {
            advance();
            return Expressions.enumValue(declared, name().text(), name.span().through(previous));
        }
        if (next.is("(")) {
            Operation function = names.function(name);
            if (function.readsFacts()) {
                return factQuery(function, name);
            }
            Expr call = apply(function, arguments(), name, name.span());
            if (function == Operation.IN_STATE) {
                names.requireState(call.operands().get(0));
            }
            return call;
        }
        if (!names.isEvent(name)) {
            return names.value(name);
        }
        if (!next.is(".") && !next.is("?.")) {
            throw name.wrong("'event' is not a value by itself; read a part of it, such as event.sender");
        }
        advance();
        return names.eventField(name(), name.span());
    }

    /** Reads {@code ('stocks', item: want)}, and after {@code findFact} the name of the value to give. */
    private Expr factQuery(Operation operation, Token function) throws BadValue {
        expect("(");
        FactQueryBuilder query = new FactQueryBuilder(operation, function, next, scope);
        advance();
        while (!next.is(")")) {
            expect(next.is(",") ? "," : ")");
            Token name = advance();
            if (name.kind() != Token.Kind.NAME || !next.is(":")) {
                throw query.unnamed(name);
            }
            advance();
            query.require(name, expression());
        }
        advance();
        if (operation == Operation.FACT_VALUE) {
            if (!next.is(".")) {
                throw query.noValue(next);
            }
            advance();
            query.give(name());
        }
        return query.build(function.span().through(previous));
    }

    private List<Expr> arguments() throws BadValue {
        expect("(");
        return valuesUpTo(")");
    }

    private List<Expr> valuesUpTo(String closing) throws BadValue {
        List<Expr> arguments = new ArrayList<>();
        while (!next.is(closing)) {
            if (!arguments.isEmpty()) {
                if (!next.is(",")) {
                    throw unexpected(closing);
                }
                advance();
            }
            arguments.add(expression());
        }
        advance();
        return arguments;
    }

    private static Expr number(Token token) throws BadValue {
        String text = token.text();
        ValueType type = ValueType.FLOAT;
        if (text.endsWith("s")) {
            type = ValueType.DURATION;
        } else if (text.matches("-?\\d+")) {
            type = ValueType.INT;
        }
        if (text.matches("-?0\\d+")) {
            throw token.wrong("Groovy reads a number with a leading zero as octal; remove the zero");
        }
        try {
            boolean negativeTime = type.equals(ValueType.DURATION) && text.startsWith("-");
            Object value = negativeTime ? -Literals.seconds(text.substring(1)) : Literals.parse(text, type);
            return new Expr.Constant(type, value, token.span());
        } catch (BadValue e) {
            throw token.wrong(e.problem());
        }
    }

    private Token name() throws BadValue {
        if (next.kind() != Token.Kind.NAME) {
            throw unexpected("a property's name");
        }
        return advance();
    }

    private void expect(String symbol) throws BadValue {
        if (!next.is(symbol)) {
            throw unexpected(symbol);
        }
        advance();
    }

    private Token advance() throws BadValue {
        Token taken = next;
        previous = taken.span();
        next = lexer.next();
        return taken;
    }

    private void descend() throws BadValue {
        if (++nesting > Limits.NESTING) {
            throw OperationTypes.tooDeep(next);
        }
    }

    private BadValue unexpected(String wanted) throws BadValue {
        if (next.kind() == Token.Kind.END) {
            return next.wrong("the expression ends too soon; add " + wanted);
        }
        String operator = SPELT_OUT.get(next.text().toLowerCase(Locale.ROOT));
        if (operator != null && next.kind() == Token.Kind.NAME) {
            return next.wrong(Spelling.quote(next.text()) + " is not an operator; write " + operator);
        }
        if (next.is(",") && lexer.next().kind() == Token.Kind.NUMBER) {
            return next.wrong("this looks like a decimal comma; write a point, as in 0.5");
        }
        return next.wrong(Spelling.quote(next.text()) + " cannot stand here; write " + wanted);
    }
}
