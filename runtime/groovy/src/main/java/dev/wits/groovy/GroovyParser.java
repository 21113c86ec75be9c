package dev.wits.groovy;

import groovy.lang.GroovyClassLoader;
import groovyjarjarantlr4.v4.runtime.CharStreams;
import groovyjarjarantlr4.v4.runtime.Token;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.groovy.parser.antlr4.GroovyLangLexer;
import org.codehaus.groovy.GroovyBugError;
import org.codehaus.groovy.ast.ClassHelper;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.ModuleNode;
import org.codehaus.groovy.ast.Parameter;
import org.codehaus.groovy.ast.stmt.BlockStatement;
import org.codehaus.groovy.control.CompilationFailedException;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.ErrorCollector;
import org.codehaus.groovy.control.SourceUnit;

/**
 * Reads one script, away from the compiler. Nothing resolves a name or looks at an annotation here, and a script that
 * has one goes no further, so nothing in it can run.
 */
final class GroovyParser {
    private static final String NO_TYPES = "a script cannot declare or import types; use lists, maps and functions";
    private static final String NO_EXCEPTIONS = "a script cannot throw or catch; check with if, and return false";
    private static final String NO_POINTERS = "a script cannot point at a method; write a closure, as in { abs(it) }";
    private static final String NO_OBJECT = "a script is not an object; use self for the agent, or a variable's name";
    private static final String NO_STATE = "a script keeps and shares nothing; use a <Variable>";

    private static final Map<String, String> REFUSED = Map.ofEntries(
            Map.entry("@", "a script cannot have annotations, since Groovy runs some while compiling; remove it"),
            Map.entry("import", NO_TYPES),
            Map.entry("package", NO_TYPES),
            Map.entry("class", NO_TYPES),
            Map.entry("interface", NO_TYPES),
            Map.entry("enum", NO_TYPES),
            Map.entry("new", "a script cannot use new; write [] for a list, [:] for a map, or vector(x, y)"),
            Map.entry("try", NO_EXCEPTIONS),
            Map.entry("throw", NO_EXCEPTIONS),
            Map.entry("assert", "a script cannot assert; use a <Trap> node"),
            Map.entry(".&", NO_POINTERS),
            Map.entry("::", NO_POINTERS),
            Map.entry("this", NO_OBJECT),
            Map.entry("super", NO_OBJECT),
            Map.entry("static", NO_STATE),
            Map.entry("synchronized", NO_STATE));

    private static final Set<String> TAKEN =
            Arrays.stream(ScriptBase.class.getMethods()).map(Method::getName).collect(Collectors.toSet());

    private GroovyParser() {}

    static void parse(ScriptUnit draft, CompilerConfiguration configuration, GroovyClassLoader loader) {
        ErrorCollector errors = new ErrorCollector(configuration);
        SourceUnit unit = new SourceUnit(draft.className, draft.text.text(), configuration, loader, errors);
        try {
            unit.parse();
            unit.completePhase();
            unit.convert();
            refuseWords(draft);
            if (draft.isSound()) {
                take(draft, unit.getAST());
            }
        } catch (CompilationFailedException e) {
            if (!errors.hasErrors()) {
                draft.cannotCompile();
            }
        } catch (RuntimeException | GroovyBugError | StackOverflowError e) {
            draft.cannotCompile();
        }
        if (errors.hasErrors()) {
            draft.error(errors.getError(0));
        }
    }

    /** Goes by tokens, because an annotation can stand in more places than a visitor of the tree goes. */
    private static void refuseWords(ScriptUnit draft) {
        for (Token token : new GroovyLangLexer(CharStreams.fromString(draft.text.text())).getAllTokens()) {
            String refusal = token.getType() == GroovyLangLexer.GStringPart ? null : REFUSED.get(token.getText());
            if (refusal != null) {
                draft.error(token.getLine(), token.getCharPositionInLine() + 1, refusal);
            }
        }
    }

    private static void take(ScriptUnit draft, ModuleNode module) {
        module.getClasses().stream().filter(type -> !type.isScript()).forEach(type -> draft.error(type, NO_TYPES));
        for (MethodNode function : module.getMethods()) {
            String name = function.getName();
            if (TAKEN.contains(name) || AllowList.FUNCTIONS.contains(name) || name.matches("main|run")) {
                draft.error(function, "the name '" + name + "' is taken; give the function another");
            }
        }
        BlockStatement body = new BlockStatement();
        body.addStatements(module.getStatementBlock().getStatements());
        ClassNode result = ClassHelper.OBJECT_TYPE;
        draft.methods.add(new MethodNode(
                ScriptBase.BODY, Modifier.PUBLIC, result, Parameter.EMPTY_ARRAY, ClassNode.EMPTY_ARRAY, body));
        draft.methods.addAll(module.getMethods());
        draft.methods.forEach(draft.names::collect);
        draft.methods.forEach(new MeteringTransform(draft)::meter);
    }
}
