package dev.wits.groovy;

import static org.codehaus.groovy.ast.tools.GeneralUtils.args;
import static org.codehaus.groovy.ast.tools.GeneralUtils.callThisX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.classX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.constX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.propX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.varX;

import dev.wits.program.text.Spelling;
import dev.wits.runtime.Status;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import org.codehaus.groovy.ast.ClassCodeExpressionTransformer;
import org.codehaus.groovy.ast.expr.BinaryExpression;
import org.codehaus.groovy.ast.expr.ClassExpression;
import org.codehaus.groovy.ast.expr.ClosureExpression;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PostfixExpression;
import org.codehaus.groovy.ast.expr.PrefixExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.TupleExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.syntax.Types;
import org.jspecify.annotations.Nullable;

/** Joins a script's names to its behaviour, and makes its numbers and its faults those of an expression. */
final class ExpressionTransform extends ClassCodeExpressionTransformer {
    private static final Map<String, Status> RESULTS =
            Map.of("Success", Status.SUCCESS, "Failure", Status.FAILURE, "Running", Status.RUNNING);

    private final ScriptUnit draft;
    private final SourceUnit unit;

    ExpressionTransform(ScriptUnit draft, SourceUnit unit) {
        this.draft = draft;
        this.unit = unit;
    }

    static boolean assigns(Expression expression) {
        return expression instanceof BinaryExpression binary
                && Types.isAssignment(binary.getOperation().getType());
    }

    @Override
    protected SourceUnit getSourceUnit() {
        return unit;
    }

    @Override
    public @Nullable Expression transform(@Nullable Expression expression) {
        if (expression == null) {
            return null;
        }
        checkWrite(expression);
        Expression rewritten = rewrite(expression);
        if (rewritten != expression) {
            rewritten.setSourcePosition(expression);
        }
        return rewritten;
    }

    private Expression rewrite(Expression expression) {
        if (expression instanceof ClosureExpression closure) {
            visitClosureExpression(closure);
            return closure;
        }
        if (expression instanceof VariableExpression variable) {
            return isOutside(variable) ? named(variable.getName(), variable) : variable;
        }
        if (expression instanceof ConstantExpression constant && constant.getValue() instanceof BigDecimal decimal) {
            return constX(decimal.doubleValue(), true);
        }
        if (expression instanceof PropertyExpression field && draft.names.isEvent(field.getObjectExpression())) {
            return named("event." + field.getPropertyAsString(), field);
        }
        Optional<String> stateTest = ScriptNames.stateTest(expression);
        if (stateTest.isPresent()) {
            return named(stateTest.get(), expression);
        }
        Optional<ScriptFactCall> factCall = draft.names.factCall(expression);
        if (factCall.isPresent()) {
            return factCall(factCall.get(), expression);
        }
        Expression inner = expression.transformExpression(this);
        if (inner instanceof PropertyExpression property && !property.isSafe()) {
            Expression owner = ((PropertyExpression) expression).getObjectExpression();
            property.setObjectExpression(present(property.getObjectExpression(), owner, property.getProperty()));
        } else if (inner instanceof MethodCallExpression call && !call.isSafe() && !call.isImplicitThis()) {
            Expression owner = ((MethodCallExpression) expression).getObjectExpression();
            call.setObjectExpression(present(call.getObjectExpression(), owner, call.getMethod()));
        } else if (inner instanceof BinaryExpression binary) {
            return arithmetic(binary);
        }
        return inner;
    }

    private Expression factCall(ScriptFactCall call, Expression written) {
        try {
            String method = StubWriter.factMethod(call.function(), draft.names.numberOf(call));
            return callThisX(
                    method, args(call.values().stream().map(this::transform).toList()));
        } catch (BadValue e) {
            draft.error(written, e.problem(), e.reason());
            return written;
        }
    }

    private Expression arithmetic(BinaryExpression binary) {
        Expression left = binary.getLeftExpression();
        Expression right = binary.getRightExpression();
        return switch (binary.getOperation().getType()) {
            case Types.DIVIDE -> callThisX("$divide", args(left, right, constX(draft.offsetOf(right), true)));
            case Types.POWER -> callThisX("pow", args(left, right));
            default -> binary;
        };
    }

    private Expression present(Expression owner, Expression written, Expression member) {
        if (owner instanceof ClassExpression || owner instanceof ClosureExpression) {
            return owner;
        }
        String subject = written instanceof VariableExpression ? written.getText() : "this";
        String fault = subject + " is null, so it has no " + member.getText() + "; check that it is not null first";
        Expression checked = callThisX("$present", args(owner, constX(fault), constX(draft.offsetOf(written), true)));
        checked.setSourcePosition(written);
        return checked;
    }

    private static boolean isOutside(VariableExpression variable) {
        return !ScriptNames.isLocal(variable) && !variable.isThisExpression() && variable.getAccessedVariable() != null;
    }

    private Expression named(String name, Expression written) {
        Status result = RESULTS.get(name);
        if (result != null && !draft.source.scope().variables().containsKey(name)) {
            return propX(classX(Status.class), result.name());
        }
        try {
            return propX(varX("this"), StubWriter.accessor(draft.names.numberOf(name)));
        } catch (BadValue e) {
            String remedy = Spelling.advice(name, RESULTS.keySet(), "declare it with def, or as a <Variable>");
            FindingCause cause = e.reason();
            if (cause instanceof FindingCause.UnknownName unknown
                    && unknown.suggestion().isEmpty()) {
                cause = new FindingCause.UnknownName(
                        name, Spelling.closest(name, RESULTS.keySet()).orElse(""), unknown.isVariable());
            }
            draft.error(written, e.problem().replaceFirst("declare it in the blackboard.*", remedy), cause);
            return written;
        }
    }

    private void checkWrite(Expression expression) {
        if (expression instanceof PostfixExpression postfix) {
            checkWritable(postfix.getExpression());
        } else if (expression instanceof PrefixExpression prefix) {
            checkWritable(prefix.getExpression());
        } else if (assigns(expression)) {
            checkWritable(((BinaryExpression) expression).getLeftExpression());
        }
    }

    private void checkWritable(Expression target) {
        if (target instanceof TupleExpression several) {
            several.getExpressions().stream()
                    .filter(one -> one instanceof VariableExpression variable && isOutside(variable))
                    .forEach(one ->
                            draft.error(one, "a behaviour's variables are set one at a time; give this its own line"));
        } else if (target instanceof PropertyExpression property) {
            draft.error(
                    target,
                    Spelling.quote(property.getProperty().getText())
                            + " can only be read; set a whole variable, as in home = vector(1, home.y)");
        } else if (target instanceof VariableExpression variable && isOutside(variable)) {
            String name = variable.getName();
            try {
                Expressions.writable(name, draft.source.scope());
            } catch (BadValue e) {
                if (draft.source.scope().variables().containsKey(name)) {
                    draft.error(target, e.problem());
                } else if (e.missingName().isEmpty()) {
                    draft.error(target, Spelling.quote(name) + " can only be read; keep the new value in a variable");
                }
            }
        }
    }
}
