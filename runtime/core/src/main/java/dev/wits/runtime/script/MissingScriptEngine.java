package dev.wits.runtime.script;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.function.Function;

/** The scripts of a game that has no scripting language: each one is an error. */
record MissingScriptEngine(List<ScriptSource> sources) implements Scripts {
    @Override
    public List<Finding> problems() {
        return sources.stream()
                .map(source -> source.element().error(LoadedProgram.NO_SCRIPTS))
                .toList();
    }

    @Override
    public Function<LiveAgent, Status> link(Element script, Function<Expr, Value> link) {
        throw new LoadException(problems());
    }

    @Override
    public Function<LiveAgent, String> linkForValue(Element script, Function<Expr, Value> link, Runnable watchdog) {
        throw new LoadException(problems());
    }
}
