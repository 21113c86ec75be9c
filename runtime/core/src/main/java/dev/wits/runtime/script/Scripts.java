package dev.wits.runtime.script;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

/** A project's scripts, compiled. Any thread may use them. */
public interface Scripts {
    /** Returns what is wrong with them, located in the XML files. */
    List<Finding> problems();

    /**
     * Joins a script that has no errors to one use of its behaviour.
     *
     * @param link links an expression of the script's scope; a variable that can be changed gives a {@link LinkedVariable}
     */
    Function<LiveAgent, Status> link(Element script, Function<Expr, Value> link);

    /**
     * Joins it in the same way for a console, which wants what the script gives, as text.
     *
     * @param watchdog is called now and then as the script runs, and stops it by throwing a fault
     */
    Function<LiveAgent, String> linkForValue(Element script, Function<Expr, Value> link, Runnable watchdog);

    /** Compiles the scripts of a project that has no errors. */
    static Scripts of(Project project) {
        return of(TypedNode.allIn(project.definitions()).stream()
                .filter(node -> node.is(TreeNodes.SCRIPT))
                .map(CheckedNode::element)
                .map(script -> new ScriptSource(script, project.declarations().scopeAt(script)))
                .toList());
    }

    static Scripts of(List<ScriptSource> sources) {
        Optional<ScriptEngine> engine = sources.isEmpty()
                ? Optional.empty()
                : ServiceLoader.load(ScriptEngine.class, Scripts.class.getClassLoader())
                        .findFirst();
        return engine.map(found -> found.compile(sources)).orElseGet(() -> new MissingScriptEngine(sources));
    }

    /**
     * Returns these scripts, if they can run.
     *
     * @throws LoadException if any has an error
     */
    default Scripts orThrow() {
        if (problems().stream().anyMatch(Finding::isError)) {
            throw new LoadException(problems());
        }
        return this;
    }
}
