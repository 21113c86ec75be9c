package dev.wits.groovy;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MapEntryExpression;
import org.codehaus.groovy.ast.expr.MapExpression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.TupleExpression;

/**
 * A script's call of {@code hasFact}, {@code countFacts} or {@code findFact}. It is checked and linked as the same call
 * in an expression, and is given its values as the script runs.
 *
 * @param plain the arguments that have no names, which should be the kind of fact alone
 * @param member a dot and the name of the value to give, or ""
 */
record ScriptFactCall(String function, List<Expression> plain, List<MapEntryExpression> named, String member) {
    /** Takes an expression apart if it is such a call, or a value of one, whatever functions the script declares. */
    static Optional<ScriptFactCall> of(Expression expression) {
        if (expression instanceof PropertyExpression property) {
            String member = (property.isSafe() ? "?." : ".") + property.getPropertyAsString();
            return ofCall(property.getObjectExpression(), member)
                    .filter(call -> call.function.equals(Operation.FACT_VALUE.spelling()));
        }
        return ofCall(expression, "");
    }

    private static Optional<ScriptFactCall> ofCall(Expression expression, String member) {
        if (!(expression instanceof MethodCallExpression call
                && call.isImplicitThis()
                && functions().contains(String.valueOf(call.getMethodAsString())))) {
            return Optional.empty();
        }
        List<Expression> plain = new ArrayList<>();
        List<MapEntryExpression> named = new ArrayList<>();
        for (Expression argument : (TupleExpression) call.getArguments()) {
            if (argument instanceof MapExpression map) {
                named.addAll(map.getMapEntryExpressions());
            } else {
                plain.add(argument);
            }
        }
        return Optional.of(new ScriptFactCall(call.getMethodAsString(), plain, named, member));
    }

    static List<String> functions() {
        return List.of(
                Operation.HAS_FACT.spelling(), Operation.COUNT_FACTS.spelling(), Operation.FACT_VALUE.spelling());
    }

    List<Expression> values() {
        return named.stream().map(MapEntryExpression::getValueExpression).toList();
    }

    /** Spells it as an expression, in which a variable stands in for each value but quoted text. */
    String text() {
        StringJoiner call = new StringJoiner(", ", function + "(", ")" + member);
        plain.forEach(argument -> call.add(quoted(argument).orElse("0")));
        for (int i = 0; i < named.size(); i++) {
            call.add(
                    nameAt(i) + ": " + quoted(named.get(i).getValueExpression()).orElse("value" + i));
        }
        return call.toString();
    }

    /** Checks it, and returns it with a value of the right type in the place of each one that the script will give. */
    Expr check(Scope scope) throws BadValue {
        Optional<DeclaredType> kind =
                plain.stream().findFirst().map(name -> scope.facts().get(name.getText()));
        List<ValueType> types = new ArrayList<>();
        Map<String, Variable> standIns = new HashMap<>();
        for (int i = 0; i < named.size(); i++) {
            String name = nameAt(i);
            ValueType type = kind.flatMap(known -> known.parameter(name))
                    .map(Parameter::type)
                    .orElse(ValueType.NULL);
            if (type.itemOrSelf().isObject()) {
                throw ScriptNames.holdsObjects(name);
            }
            types.add(type);
            standIns.put("value" + i, new Variable("value" + i, type, Variable.Home.LOCAL, Expr.Constant.zero(type)));
        }
        Expr.Apply call =
                (Expr.Apply) Expressions.parse(text(), scope.withoutFunctions().withVariables(standIns));
        List<Expr> operands = new ArrayList<>(call.operands());
        for (int i = 0; i < types.size(); i++) {
            operands.set(2 + 2 * i, Expr.Constant.zero(types.get(i)));
        }
        return new Expr.Apply(call.operation(), operands, call.type(), call.span(), call.depth());
    }

    private String nameAt(int index) {
        return named.get(index).getKeyExpression() instanceof ConstantExpression key ? key.getText() : "0";
    }

    private static Optional<String> quoted(Expression expression) {
        return expression instanceof ConstantExpression constant && constant.getValue() instanceof String text
                ? Optional.of("'" + text.replaceAll("['\\\\]", "\\\\$0") + "'")
                : Optional.empty();
    }
}
