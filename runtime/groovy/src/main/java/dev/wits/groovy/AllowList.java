package dev.wits.groovy;

import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.codehaus.groovy.ast.ASTNode;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.CastExpression;
import org.codehaus.groovy.ast.expr.ClassExpression;
import org.codehaus.groovy.ast.expr.ClosureExpression;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;
import org.codehaus.groovy.ast.stmt.ForStatement;

/** Refuses every type, method and property that is not listed here. It runs once names are resolved. */
final class AllowList extends CodeVisitorSupport {
    static final List<String> FUNCTIONS = words("min max abs pow clamp distance vector entity inState random");

    private static final List<String> TYPES = words("""
            boolean int long double void Boolean Integer Long Double Number Object String List Set Map Closure
            Vector Target Status StrictMath""");

    private static final Set<String> PACKAGES =
            Set.of("", "java.lang", "java.util", "groovy.lang", "dev.wits.groovy", "dev.wits.runtime");

    private static final List<String> METHODS = words("""
            abs acos asin atan atan2 ceil cos exp floor hypot log max min pow round signum sin sqrt tan toDegrees
            toRadians intdiv times upto downto toInteger toDouble toString
            contains endsWith indexOf isEmpty length replace size split startsWith substring toLowerCase toUpperCase
            trim add addAll any clear collect containsKey count drop each eachWithIndex every find findAll first get
            getOrDefault inject join keySet last put remove reverse sort sum take toList unique values call""");

    private static final List<String> PROPERTIES =
            words("x y z length key value PI E MAX_VALUE MIN_VALUE SUCCESS FAILURE RUNNING");

    private final ScriptUnit draft;
    private final List<String> functions = new ArrayList<>(FUNCTIONS);
    private final List<String> properties = new ArrayList<>(PROPERTIES);

    AllowList(ScriptUnit draft, TargetProperties ofTargets) {
        this.draft = draft;
        // A script's own function may take the place of one of these.
        functions.add(Operation.IN_REGION.spelling());
        functions.addAll(ScriptFactCall.functions());
        draft.methods.stream().skip(1).map(MethodNode::getName).forEach(functions::add);
        ofTargets.all().forEach(property -> properties.add(property.name()));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }

    void check(MethodNode method) {
        type(method.getReturnType(), method);
        for (org.codehaus.groovy.ast.Parameter parameter : method.getParameters()) {
            type(parameter.getOriginType(), parameter);
        }
        MeteringTransform.visitAll(method, this);
    }

    @Override
    public void visitMethodCallExpression(MethodCallExpression call) {
        boolean written = call.getLineNumber() > 0;
        if (written && call.isImplicitThis() && !"call".equals(call.getMethodAsString())) {
            name(call.getMethod(), "function", functions, Spelling.oneOf(functions, "check its name"));
        } else if (written) {
            name(call.getMethod(), "method", METHODS, "use one that the manual's page on scripts lists");
        }
        super.visitMethodCallExpression(call);
    }

    @Override
    public void visitPropertyExpression(PropertyExpression property) {
        if (!draft.names.isEvent(property.getObjectExpression())
                && draft.names.factCall(property).isEmpty()) {
            name(property.getProperty(), "property", properties, "check its name, or write map['key'] for a map");
        }
        super.visitPropertyExpression(property);
    }

    @Override
    public void visitClassExpression(ClassExpression expression) {
        type(expression.getType(), expression);
    }

    @Override
    public void visitCastExpression(CastExpression cast) {
        type(cast.getType(), cast);
        super.visitCastExpression(cast);
    }

    @Override
    public void visitVariableExpression(VariableExpression variable) {
        if (variable.getAccessedVariable() == variable) {
            type(variable.getOriginType(), variable);
        }
    }

    @Override
    public void visitForLoop(ForStatement loop) {
        if (loop.getValueVariable() != null) {
            type(loop.getValueVariable().getOriginType(), loop);
        }
        super.visitForLoop(loop);
    }

    @Override
    public void visitClosureExpression(ClosureExpression closure) {
        if (closure.isParameterSpecified()) {
            Arrays.stream(closure.getParameters()).forEach(parameter -> type(parameter.getOriginType(), parameter));
        }
        super.visitClosureExpression(closure);
    }

    private void name(Expression name, String what, List<String> allowed, String remedy) {
        if (!(name instanceof ConstantExpression)) {
            draft.error(name, "a script cannot work out the name of a " + what + " as it runs; write the name itself");
        } else if (!allowed.contains(name.getText())) {
            draft.error(
                    name,
                    "scripts have no " + what + " " + Spelling.quote(name.getText()) + "; "
                            + Spelling.advice(name.getText(), allowed, remedy));
        }
    }

    private void type(ClassNode type, ASTNode where) {
        if (type.isArray()) {
            type(type.getComponentType(), where);
        } else if (!TYPES.contains(type.getNameWithoutPackage())
                || !PACKAGES.contains(Objects.toString(type.getPackageName(), ""))
                || type.getName().equals("java.util.Vector")) {
            draft.error(
                    where,
                    "scripts cannot use " + Spelling.quote(type.getNameWithoutPackage())
                            + "; keep to numbers, text, lists, maps, vectors and targets, and leave the rest to an action");
        } else if (type.getGenericsTypes() != null) {
            Arrays.stream(type.getGenericsTypes())
                    .filter(argument -> !argument.isPlaceholder() && !argument.isWildcard())
                    .forEach(argument -> type(argument.getType(), where));
        }
    }
}
