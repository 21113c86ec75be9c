package dev.wits.runtime.link;

import dev.wits.program.Program;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.LoadedProgram;
import java.util.List;

/** Compiles behaviour files. The engine finds it as a service, in a game that has {@code wits-runtime}. */
public interface SourceCompiler {
    /**
     * Checks files together, against the game's types.
     *
     * @throws LoadException with every problem, if any is an error
     */
    LoadedProgram compile(List<LoadSource> inputs, String paletteXml);

    /**
     * Compiles the scripts of a bundle.
     *
     * @throws LoadException if they cannot run
     */
    LoadedProgram withScripts(Program bundle, String paletteXml);
}
