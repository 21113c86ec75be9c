package dev.wits.groovy;

import static org.codehaus.groovy.ast.tools.GeneralUtils.args;
import static org.codehaus.groovy.ast.tools.GeneralUtils.block;
import static org.codehaus.groovy.ast.tools.GeneralUtils.callThisX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.constX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.nullX;
import static org.codehaus.groovy.ast.tools.GeneralUtils.returnS;
import static org.codehaus.groovy.ast.tools.GeneralUtils.stmt;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.codehaus.groovy.ast.ASTNode;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.ClosureExpression;
import org.codehaus.groovy.ast.expr.ElvisOperatorExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.stmt.BlockStatement;
import org.codehaus.groovy.ast.stmt.DoWhileStatement;
import org.codehaus.groovy.ast.stmt.ExpressionStatement;
import org.codehaus.groovy.ast.stmt.ForStatement;
import org.codehaus.groovy.ast.stmt.IfStatement;
import org.codehaus.groovy.ast.stmt.LoopingStatement;
import org.codehaus.groovy.ast.stmt.ReturnStatement;
import org.codehaus.groovy.ast.stmt.Statement;
import org.codehaus.groovy.ast.stmt.TryCatchStatement;
import org.codehaus.groovy.ast.stmt.WhileStatement;

/** Makes a script count its loops and calls, say which statement it has reached, and return its result. */
final class MeteringTransform extends CodeVisitorSupport {
    /** Marks a return that the designer did not write, whose value need not be a result. */
    static final String IMPLIED = "wits.implied";

    private final ScriptUnit draft;

    MeteringTransform(ScriptUnit draft) {
        this.draft = draft;
    }

    void meter(MethodNode method) {
        if (method.getName().equals(ScriptBase.BODY)) {
            BlockStatement body = (BlockStatement) returning(method.getCode());
            body.addStatement(returnS(nullX()));
            forEachResult(body, MeteringTransform::makeNullFalse);
            body.visit(this);
        } else {
            visitAll(method, this);
            method.setCode(called(method, method.getCode()));
        }
    }

    /** Returns the last expression unless it assigns: a script that ends in {@code alarm = false} has not failed. */
    private static Statement returning(Statement last) {
        if (last instanceof BlockStatement block && !block.isEmpty()) {
            List<Statement> statements = block.getStatements();
            statements.set(statements.size() - 1, returning(statements.get(statements.size() - 1)));
        } else if (last instanceof IfStatement choice) {
            choice.setIfBlock(returning(choice.getIfBlock()));
            choice.setElseBlock(returning(choice.getElseBlock()));
        } else if (last instanceof ExpressionStatement plain && !ExpressionTransform.assigns(plain.getExpression())) {
            Statement returned = returnS(plain.getExpression());
            returned.setSourcePosition(plain);
            returned.putNodeMetaData(IMPLIED, true);
            return returned;
        }
        return last;
    }

    @Override
    public void visitBlockStatement(BlockStatement block) {
        super.visitBlockStatement(block);
        List<Statement> statements = List.copyOf(block.getStatements());
        block.getStatements().clear();
        for (Statement statement : statements) {
            if (statement.getLineNumber() > 0) {
                block.addStatement(tell("$at", statement));
            }
            block.addStatement(statement);
        }
    }

    @Override
    public void visitIfElse(IfStatement choice) {
        choice.setIfBlock(asBlock(choice.getIfBlock()));
        choice.setElseBlock(asBlock(choice.getElseBlock()));
        super.visitIfElse(choice);
    }

    @Override
    public void visitForLoop(ForStatement loop) {
        count(loop, () -> super.visitForLoop(loop));
    }

    @Override
    public void visitWhileLoop(WhileStatement loop) {
        count(loop, () -> super.visitWhileLoop(loop));
    }

    @Override
    public void visitDoWhileLoop(DoWhileStatement loop) {
        count(loop, () -> super.visitDoWhileLoop(loop));
    }

    @Override
    public void visitClosureExpression(ClosureExpression closure) {
        super.visitClosureExpression(closure);
        closure.setCode(called(closure, closure.getCode()));
    }

    private <T extends Statement & LoopingStatement> void count(T loop, Runnable visitInside) {
        loop.setLoopBlock(asBlock(loop.getLoopBlock()));
        visitInside.run();
        // The loop's own test comes next, and a fault in it belongs to the loop.
        loop.setLoopBlock(block(tell("$step", loop), loop.getLoopBlock(), tell("$at", loop)));
    }

    private Statement called(ASTNode function, Statement code) {
        return block(tell("$enter", function), new TryCatchStatement(code, stmt(callThisX("$leave"))));
    }

    private static Statement asBlock(Statement statement) {
        return statement instanceof BlockStatement || statement.isEmpty() ? statement : block(statement);
    }

    private Statement tell(String method, ASTNode where) {
        return stmt(callThisX(method, args(constX(draft.offsetOf(where), true))));
    }

    /** A script that returns {@code enemy?.alive} fails when there is no enemy, though null is otherwise no result. */
    private static void makeNullFalse(ReturnStatement statement) {
        Expression result = statement.getExpression();
        if ((result instanceof PropertyExpression property && property.isSafe())
                || (result instanceof MethodCallExpression call
                        && call.isSafe()
                        && statement.getNodeMetaData(IMPLIED) == null)) {
            statement.setExpression(new ElvisOperatorExpression(result, constX(false, true)));
        }
    }

    /** Visits the returns that give a script's result, which those of its closures do not. */
    static void forEachResult(Statement body, Consumer<ReturnStatement> action) {
        body.visit(new CodeVisitorSupport() {
            @Override
            public void visitReturnStatement(ReturnStatement statement) {
                action.accept(statement);
            }

            @Override
            public void visitClosureExpression(ClosureExpression closure) {}
        });
    }

    /** Visits a method's code, and the defaults of its parameters. */
    static void visitAll(MethodNode method, CodeVisitorSupport visitor) {
        Arrays.stream(method.getParameters())
                .filter(parameter -> parameter.hasInitialExpression())
                .forEach(parameter -> parameter.getInitialExpression().visit(visitor));
        method.getCode().visit(visitor);
    }
}
