package dev.wits.groovy;

import dev.wits.runtime.Status;
import java.util.Set;
import org.codehaus.groovy.ast.ClassHelper;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.BinaryExpression;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.TernaryExpression;
import org.codehaus.groovy.ast.tools.GeneralUtils;
import org.codehaus.groovy.syntax.Types;
import org.codehaus.groovy.transform.stc.StaticTypeCheckingVisitor;
import org.codehaus.groovy.transform.stc.TypeCheckingExtension;

/** The rules that need types, which Groovy's type checker calls. */
public final class TypeRules extends TypeCheckingExtension {
    private static final Set<String> RESULTS =
            Set.of("boolean", "void", Boolean.class.getName(), Status.class.getName());

    /** Is called by Groovy. */
    public TypeRules(StaticTypeCheckingVisitor checker) {
        super(checker);
    }

    @Override
    public void afterVisitMethod(MethodNode method) {
        method.getCode().visit(new CodeVisitorSupport() {
            @Override
            public void visitBinaryExpression(BinaryExpression binary) {
                if (binary.getOperation().getType() == Types.LEFT_SQUARE_BRACKET) {
                    checkSubscript(binary);
                }
                super.visitBinaryExpression(binary);
            }
        });
        if (method.getName().equals(ScriptBase.BODY)) {
            MeteringTransform.forEachResult(method.getCode(), statement -> {
                if (statement.getNodeMetaData(MeteringTransform.IMPLIED) == null) {
                    checkResult(statement.getExpression());
                }
            });
        }
    }

    /** On anything but a map, {@code thing['name']} would reach any property, past the allow-list. */
    private void checkSubscript(BinaryExpression subscript) {
        ClassNode index = getType(subscript.getRightExpression());
        if (!ClassHelper.isNumberType(index)
                && !GeneralUtils.isOrImplements(index, ClassHelper.RANGE_TYPE)
                && !GeneralUtils.isOrImplements(getType(subscript.getLeftExpression()), ClassHelper.MAP_TYPE)) {
            refuse(subscript, "only a map takes text in square brackets; use a number, or a dot for a property");
        }
    }

    private void checkResult(Expression result) {
        if (result instanceof TernaryExpression choice) {
            checkResult(choice.getTrueExpression());
            checkResult(choice.getFalseExpression());
        } else if (!(result instanceof ConstantExpression constant && constant.isNullExpression())
                && result.getLineNumber() > 0
                && !RESULTS.contains(getType(result).getName())) {
            refuse(result, "a script cannot return this; return Success, Failure, Running, true, false or nothing");
        }
    }

    private void refuse(Expression where, String message) {
        ClassNode script = typeCheckingVisitor.getTypeCheckingContext().getEnclosingClassNode();
        ScriptUnit draft = script.getNodeMetaData(ScriptUnit.class);
        draft.error(where, message);
    }
}
