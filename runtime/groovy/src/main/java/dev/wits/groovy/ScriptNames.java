package dev.wits.groovy;

import dev.wits.program.expression.Expr;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.TupleExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;

/** The names that one script takes from its behaviour. Each is read as the same name would be in an expression. */
final class ScriptNames {
    private final Scope scope;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Expr> used = new ArrayList<>();

    /** The script's body and its functions. */
    private final List<MethodNode> methods;

    ScriptNames(Scope scope, List<MethodNode> methods) {
        this.scope = scope;
        this.methods = methods;
    }

    /** Notes every name in a method that the behaviour knows, even if a local variable turns out to hide it. */
    void collect(MethodNode method) {
        CodeVisitorSupport visitor = new CodeVisitorSupport() {
            @Override
            public void visitVariableExpression(VariableExpression variable) {
                note(variable.getName());
            }

            @Override
            public void visitMethodCallExpression(MethodCallExpression call) {
                stateTest(call).ifPresent(ScriptNames.this::note);
                factCall(call).ifPresent(ScriptNames.this::note);
                super.visitMethodCallExpression(call);
            }

            @Override
            public void visitPropertyExpression(PropertyExpression property) {
                if (isEvent(property.getObjectExpression())) {
                    note("event." + property.getPropertyAsString());
                }
                factCall(property).ifPresent(ScriptNames.this::note);
                super.visitPropertyExpression(property);
            }
        };
        MeteringTransform.visitAll(method, visitor);
    }

    private void note(String name) {
        try {
            numberOf(name);
        } catch (BadValue e) {
            // It may be a local variable. If it is not, that is reported once scopes are known.
        }
    }

    private void note(ScriptFactCall call) {
        try {
            numberOf(call);
        } catch (BadValue e) {
            // It is reported when the call is rewritten.
        }
    }

    int numberOf(String name) throws BadValue {
        Integer known = numbers.get(name);
        return known != null ? known : add(name, Expressions.parse(name, scope));
    }

    int numberOf(ScriptFactCall call) throws BadValue {
        Integer known = numbers.get(call.text());
        return known != null ? known : add(call.text(), call.check(scope));
    }

    private int add(String name, Expr expr) throws BadValue {
        if (expr.type().itemOrSelf().isObject()) {
            throw holdsObjects(name);
        }
        numbers.put(name, used.size());
        used.add(expr);
        return used.size() - 1;
    }

    /** The game's classes are outside what a script is allowed to call. */
    static BadValue holdsObjects(String name) {
        return new BadValue(name
                + " holds the game's own objects, which a script cannot use; use it in an expression or an action");
    }

    /** Returns the call that reads facts which an expression is. A script's own function of that name wins. */
    Optional<ScriptFactCall> factCall(Expression expression) {
        return ScriptFactCall.of(expression)
                .filter(call -> methods.stream().noneMatch(own -> own.getName().equals(call.function())));
    }

    /** Spells a call of {@code inState} as an expression, which is linked like a name because its state is fixed. */
    static Optional<String> stateTest(Expression expression) {
        if (!(expression instanceof MethodCallExpression call
                && call.isImplicitThis()
                && "inState".equals(call.getMethodAsString()))) {
            return Optional.empty();
        }
        // An expression refuses anything but quoted text, in the right words.
        return Optional.of(((TupleExpression) call.getArguments())
                .getExpressions().stream()
                        .map(given -> given instanceof ConstantExpression
                                ? "'" + given.getText().replaceAll("['\\\\]", "\\\\$0") + "'"
                                : "'' + ''")
                        .collect(Collectors.joining(", ", "inState(", ")")));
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
