package dev.wits.groovy;

import dev.wits.runtime.script.ScriptEngine;
import dev.wits.runtime.script.ScriptSource;
import dev.wits.runtime.script.Scripts;
import java.util.List;

/** The entry that the runtime finds when a project has a script. */
public final class GroovyEngine implements ScriptEngine {
    @Override
    public Scripts compile(List<ScriptSource> sources) {
        return new ScriptCompiler(sources).run();
    }
}
