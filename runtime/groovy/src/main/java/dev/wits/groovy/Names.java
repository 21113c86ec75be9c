package dev.wits.groovy;

import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;

/** The names that one script takes from its behaviour. Each is read as the same name would be in an expression. */
final class Names {
    private final Scope scope;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Expr> used = new ArrayList<>();

    Names(Scope scope) {
        this.scope = scope;
    }

    /** Notes every name in a method that the behaviour knows, even if a local variable turns out to hide it. */
    void collect(MethodNode method) {
        CodeVisitorSupport visitor = new CodeVisitorSupport() {
            @Override
            public void visitVariableExpression(VariableExpression variable) {
                note(variable.getName());
            }

            @Override
            public void visitPropertyExpression(PropertyExpression property) {
                if (isEvent(property.getObjectExpression())) {
                    note("event." + property.getPropertyAsString());
                }
                super.visitPropertyExpression(property);
            }
        };
        Arrays.stream(method.getParameters())
                .filter(parameter -> parameter.hasInitialExpression())
                .forEach(parameter -> parameter.getInitialExpression().visit(visitor));
        method.getCode().visit(visitor);
    }

    private void note(String name) {
        try {
            numberOf(name);
        } catch (BadValue e) {
            // It may be a local variable. If it is not, that is reported once scopes are known.
        }
    }

    int numberOf(String name) throws BadValue {
        Integer known = numbers.get(name);
        if (known != null) {
            return known;
        }
        Expr expr = Expressions.parse(name, scope);
        if (Holding.of(expr.type()).isEmpty()) {
            throw new BadValue(0, "a script cannot use " + expr.type().withArticle() + "; use it in another node");
        }
        numbers.put(name, used.size());
        used.add(expr);
        return used.size() - 1;
    }

    boolean isEvent(Expression expression) {
        return expression instanceof VariableExpression variable
                && variable.getName().equals("event")
                && !isLocal(variable)
                && !scope.variables().containsKey("event");
    }

    static boolean isLocal(VariableExpression variable) {
        return variable.getAccessedVariable() instanceof VariableExpression
                || variable.getAccessedVariable() instanceof org.codehaus.groovy.ast.Parameter;
    }

    List<Expr> used() {
        return used;
    }
}
