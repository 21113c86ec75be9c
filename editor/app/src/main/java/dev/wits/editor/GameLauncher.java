package dev.wits.editor;

import java.nio.file.Path;
import java.util.List;

/** Knows how to start a project's game. */
public interface GameLauncher {
    /** Returns the command line that runs the project's game with its debug server on, waiting for a debugger. */
    List<String> command(Path project);
}
