package dev.wits.runtime.script;

import java.util.List;

/** A scripting language, found through {@link java.util.ServiceLoader}. */
public interface ScriptEngine {
    /** Compiles all of a project's scripts as one unit. It runs nothing from them. */
    Scripts compile(List<ScriptSource> sources);
}
