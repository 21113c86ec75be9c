package dev.wits.groovy;

import dev.wits.runtime.script.ScriptSource;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.codehaus.groovy.ast.ASTNode;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.control.messages.Message;
import org.codehaus.groovy.control.messages.SyntaxErrorMessage;
import org.codehaus.groovy.syntax.SyntaxException;

/** One script on its way through the compiler, with what is wrong with it so far. */
final class ScriptUnit {
    final ScriptSource source;
    final ScriptText text;
    final ScriptNames names;
    final String className;

    /** Its body and its functions, once they are parsed. */
    final List<MethodNode> methods = new ArrayList<>();

    private final Map<Integer, Finding> problems = new TreeMap<>();

    ScriptUnit(ScriptSource source, int number) {
        this.source = source;
        this.text = new ScriptText(source.element());
        this.names = new ScriptNames(source.scope(), methods);
        this.className = "WitsScript" + number;
    }

    int offsetOf(ASTNode node) {
        return text.locationOf(node).offset();
    }

    void error(ASTNode node, String message) {
        error(node.getLineNumber(), node.getColumnNumber(), message);
    }

    void error(ASTNode node, String message, FindingCause cause) {
        add(text.locationOf(node).error(message).because(cause));
    }

    void error(int line, int column, String message) {
        add(text.locationOf(line, column).error(message));
    }

    /** Keeps the first error at each place, since the others there follow from it. */
    private void add(Finding error) {
        problems.putIfAbsent(error.location().offset(), error);
    }

    /** Takes one of Groovy's own errors. */
    void error(Message message) {
        if (message instanceof SyntaxErrorMessage syntax) {
            SyntaxException cause = syntax.getCause();
            error(cause.getStartLine(), cause.getStartColumn(), ErrorMessages.of(cause.getOriginalMessage()));
        } else {
            cannotCompile();
        }
    }

    void cannotCompile() {
        error(0, 0, "Groovy cannot compile this script; make it shorter or simpler");
    }

    boolean isSound() {
        return problems.isEmpty();
    }

    Collection<Finding> problems() {
        return problems.values();
    }
}
