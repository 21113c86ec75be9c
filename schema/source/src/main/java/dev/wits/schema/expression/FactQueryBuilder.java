package dev.wits.schema.expression;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the pieces of a call that reads facts, and puts them together as {@link dev.wits.program.FactQuery} says. */
final class FactQueryBuilder {
    private final Operation operation;
    private final Token function;
    private final Scope scope;
    private final DeclaredType kind;
    private final List<String> names;
    private final Set<String> given = new HashSet<>();
    private final List<Expr> operands = new ArrayList<>();
    private ValueType result;

    FactQueryBuilder(Operation operation, Token function, Token kindName, Scope scope) throws BadValue {
        this.operation = operation;
        this.function = function;
        this.scope = scope;
        this.kind = kindNamed(kindName, function, scope);
        this.names = kind.parameters().stream().map(Parameter::name).toList();
        this.result = operation == Operation.HAS_FACT ? ValueType.BOOL : ValueType.INT;
        add(kindName);
    }

    private static DeclaredType kindNamed(Token name, Token function, Scope scope) throws BadValue {
        DeclaredType kind = scope.facts().get(name.text());
        if (name.kind() != Token.Kind.STRING) {
            String example = kind != null
                    ? kind.name()
                    : scope.facts().keySet().stream().findFirst().orElse("kind");
            throw name.wrong(function.text() + " starts with a kind of fact; write its name in quotes, as in "
                    + function.text() + "('" + example + "')");
        }
        if (kind == null) {
            throw BadValue.missing(
                    name.span().start(),
                    "kind of fact",
                    name.text(),
                    scope.facts().keySet(),
                    "check its name, or declare it with <FactType>");
        }
        return kind;
    }

    /** Adds a value that a fact must have. */
    void require(Token name, Expr value) throws BadValue {
        ValueType type = typeOf(name);
        if (!given.add(name.text())) {
            throw name.wrong(Spelling.quote(name.text()) + " is given twice; keep one");
        }
        add(name);
        operands.add(Expressions.as(type, value, scope));
    }

    /** Says which of the fact's values is the result. */
    void give(Token name) throws BadValue {
        result = typeOf(name);
        add(name);
    }

    Expr build(Expr.Span span) throws BadValue {
        return new Expr.Apply(
                operation, List.copyOf(operands), result, span, OperationTypes.depthAbove(operands, function));
    }

    BadValue unnamed(Token value) {
        return value.wrong(
                names.isEmpty()
                        ? Spelling.quote(kind.name()) + " has no values; remove this"
                        : "a fact's value needs its name; write that first, as in " + names.get(0) + ": ...");
    }

    BadValue noValue(Token after) {
        if (after.is("?.")) {
            return after.wrong("it is a fault if no fact fits, also after ?.; write a dot, and check hasFact first");
        }
        return function.wrong("findFact gives one of a fact's values; "
                + (names.isEmpty() ? "" : "add its name, as in findFact(...)." + names.get(0) + ", or ")
                + "use hasFact");
    }

    private ValueType typeOf(Token name) throws BadValue {
        int place = names.indexOf(name.text());
        if (place < 0) {
            throw BadValue.missing(
                    name.span().start(),
                    "value of " + Spelling.quote(kind.name()) + " called",
                    name.text(),
                    names,
                    Spelling.oneOf(names, "declare it as a Parameter of the FactType"));
        }
        return kind.parameters().get(place).type();
    }

    private void add(Token name) {
        operands.add(new Expr.Constant(ValueType.STRING, name.text(), name.span()));
    }
}
