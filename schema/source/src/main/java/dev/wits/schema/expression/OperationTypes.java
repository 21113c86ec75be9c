package dev.wits.schema.expression;

import static dev.wits.program.value.ValueType.BOOL;
import static dev.wits.program.value.ValueType.DURATION;
import static dev.wits.program.value.ValueType.FLOAT;
import static dev.wits.program.value.ValueType.INT;
import static dev.wits.program.value.ValueType.NULL;
import static dev.wits.program.value.ValueType.STRING;
import static dev.wits.program.value.ValueType.TARGET;
import static dev.wits.program.value.ValueType.VECTOR;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Limits;
import dev.wits.program.value.ValueType;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The type rules: what each operation takes, and what it gives. */
record OperationTypes(Operation operation, List<Expr> operands, Token operator) {

    static Expr apply(Operation written, List<Expr> operands, Token operator, Expr.Span span) throws BadValue {
        boolean joins =
                written == Operation.ADD && operands.stream().anyMatch(operand -> STRING.equals(operand.type()));
        Operation operation = joins ? Operation.JOIN : written;
        int depth = depthAbove(operands, operator);
        List<Expr> typed = operation == Operation.EQUAL || operation == Operation.NOT_EQUAL
                ? List.of(besideEnum(operands.get(0), operands.get(1)), besideEnum(operands.get(1), operands.get(0)))
                : List.copyOf(operands);
        return new Expr.Apply(operation, typed, new OperationTypes(operation, typed, operator).result(), span, depth);
    }

    /** Checks the arguments of a call of one of the game's functions. */
    static Expr call(Signature function, List<Expr> given, Token at, Expr.Span span, Scope scope) throws BadValue {
        List<Variable> parameters = function.parameters();
        if (given.size() < function.required() || given.size() > parameters.size()) {
            String names = parameters.stream().map(Variable::name).collect(Collectors.joining(", "));
            throw at.wrong(function.name() + " cannot take " + given.size() + " values; write " + function.name() + "("
                    + names + ")");
        }
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            arguments.add(Expressions.as(parameters.get(i).type(), given.get(i), scope));
        }
        return new Expr.Call(function, List.copyOf(arguments), span);
    }

    /** Checks a call of an object type, which finds one of the game's objects by name. */
    static Expr namedObject(ValueType type, List<Expr> given, Token at, Expr.Span span) throws BadValue {
        if (given.size() != 1) {
            throw at.wrong(type + " takes one name; write " + type + "('name')");
        }
        require(given.get(0), STRING);
        return new Expr.Apply(Operation.OBJECT, List.copyOf(given), type, span, 1 + depth(given.get(0)));
    }

    /** What is compared with an enum must be one of its values, which may be written as text. */
    private static Expr besideEnum(Expr expr, Expr other) throws BadValue {
        return other.type().isEnum() && !expr.type().equals(NULL)
                ? Expressions.as(other.type(), expr, Scope.EMPTY)
                : expr;
    }

    /** Returns the depth of an operation on some operands, which must be within the limit. */
    static int depthAbove(List<Expr> operands, Token operator) throws BadValue {
        int depth = 1 + operands.stream().mapToInt(OperationTypes::depth).max().orElse(0);
        if (depth > Limits.NESTING) {
            throw tooDeep(operator);
        }
        return depth;
    }

    private static int depth(Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            return apply.depth();
        }
        return expr.operands().stream()
                .mapToInt(operand -> 1 + depth(operand))
                .max()
                .orElse(0);
    }

    static BadValue tooDeep(Token token) {
        return token.wrong("the expression is nested more than " + Limits.NESTING
                + " levels deep, which is the limit; keep a part of it in a variable");
    }

    /** Checks that an expression may stand where a type is needed. */
    static void require(Expr expr, ValueType needed) throws BadValue {
        ValueType given = expr.type();
        if (needed.accepts(given)) {
            return;
        }
        String remedy = "give " + needed.withArticle() + " instead";
        if (needed.equals(BOOL)) {
            remedy = given.isNumber() ? "compare it with something, as in x > 0" : "compare it, as in x != null";
        } else if (needed.equals(INT) && given.isNumber()) {
            remedy = "use whole numbers only (/ gives a Float), or change the Int to a Float";
        } else if (needed.equals(VECTOR) && given.equals(TARGET)) {
            remedy = "add .position";
        } else if (needed.equals(ValueType.BEHAVIOR) && given.equals(STRING)) {
            remedy = "declare what holds it with Type=\"Behavior\"";
        } else if (needed.isObject() && given.equals(STRING)) {
            remedy = "find it by name, as in " + needed + "('name')";
        }
        throw new BadValue(
                expr.span().start(),
                "this is " + given.withArticle() + ", but " + needed.withArticle() + " is needed; " + remedy);
    }

    private ValueType result() throws BadValue {
        return switch (operation) {
            case OR, AND, NOT -> all(BOOL, BOOL);
            case CHOOSE -> choice();
            case EQUAL, NOT_EQUAL -> equality();
            case LESS, AT_MOST, GREATER, AT_LEAST -> are(STRING, STRING) ? BOOL : all(FLOAT, BOOL);
            case ADD, SUBTRACT -> are(VECTOR, VECTOR) ? VECTOR : number();
            case MULTIPLY -> are(VECTOR, FLOAT) || are(FLOAT, VECTOR) ? VECTOR : number();
            case DIVIDE -> are(VECTOR, FLOAT) ? VECTOR : all(FLOAT, FLOAT);
            case REMAINDER -> number();
            case NEGATE -> type(0).equals(VECTOR) ? VECTOR : number();
            case LIST -> ListOperationTypes.literal(operands);
            case INDEX -> type(0).item();
            case APPEND, WITHOUT -> type(0);
            case SIZE -> INT;
            case CONTAINS -> BOOL;
            case JOIN -> STRING;
            case MIN, MAX -> takes(2, 2, "a, b").number();
            case ABS -> takes(1, 1, "x").number();
            case POW -> takes(2, 2, "base, exponent").all(FLOAT, FLOAT);
            case CLAMP -> takes(3, 3, "x, lowest, highest").number();
            case TO_FLOAT -> takes(1, 2, "'2.5'").inTurn(List.of(STRING, FLOAT), FLOAT);
            case TO_INT -> takes(1, 1, "x").all(FLOAT, INT);
            case TO_TEXT -> takes(2, 2, "x, decimals").inTurn(List.of(FLOAT, INT), STRING);
            case DISTANCE -> takes(2, 2, "self, target").all(TARGET, FLOAT);
            case VECTOR -> takes(2, 3, "x, y").all(FLOAT, VECTOR);
            case ENTITY -> takes(1, 1, "'name'").all(STRING, TARGET);
            case OBJECT, HAS_FACT, COUNT_FACTS, FACT_VALUE ->
                throw new IllegalStateException("The type of " + operation + " follows from a declaration");
            case EVENT_NAME -> STRING;
            case SELF, CANDIDATE -> TARGET;
            case IN_REGION -> takes(2, 2, "target, 'name'").inTurn(List.of(TARGET, STRING), BOOL);
            case IN_STATE -> takes(1, 1, "'Name'").all(STRING, BOOL);
            case TIME, DELTA_TIME, TIME_IN_STATE -> DURATION;
        };
    }

    private ValueType type(int operand) {
        return operands.get(operand).type();
    }

    private boolean are(ValueType first, ValueType second) {
        return first.accepts(type(0)) && second.accepts(type(1));
    }

    private ValueType all(ValueType needed, ValueType result) throws BadValue {
        for (Expr operand : operands) {
            require(operand, needed);
        }
        return result;
    }

    private ValueType inTurn(List<ValueType> needed, ValueType result) throws BadValue {
        for (int i = 0; i < operands.size(); i++) {
            require(operands.get(i), needed.get(i));
        }
        return result;
    }

    private ValueType number() throws BadValue {
        boolean whole = operands.stream().allMatch(operand -> operand.type().equals(INT));
        return all(FLOAT, whole ? INT : FLOAT);
    }

    private OperationTypes takes(int fewest, int most, String example) throws BadValue {
        if (operands.size() < fewest || operands.size() > most) {
            String count = fewest == most ? String.valueOf(most) : fewest + " or " + most;
            throw operator.wrong(operation.spelling() + " takes " + count + (most == 1 ? " value" : " values")
                    + ", not " + operands.size() + "; write " + operation.spelling() + "(" + example + ")");
        }
        return this;
    }

    private ValueType choice() throws BadValue {
        require(operands.get(0), BOOL);
        if (type(1).accepts(type(2))) {
            return type(1);
        }
        if (type(2).accepts(type(1))) {
            return type(2);
        }
        if (TARGET.accepts(type(1)) && TARGET.accepts(type(2))) {
            return TARGET;
        }
        throw operator.wrong("one result is " + type(1).withArticle() + " and the other " + type(2).withArticle()
                + "; give both the same type");
    }

    private ValueType equality() throws BadValue {
        ValueType left = type(0);
        ValueType right = type(1);
        boolean comparable = (left.kind() == right.kind() && !left.isList() && !left.isObject())
                || left.accepts(right)
                || right.accepts(left)
                || left.equals(NULL)
                || right.equals(NULL);
        if (!comparable) {
            throw operator.wrong(
                    left.withArticle() + " never equals " + right.withArticle() + "; compare values of the same type");
        }
        return BOOL;
    }
}
