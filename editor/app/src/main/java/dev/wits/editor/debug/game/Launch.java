package dev.wits.editor.debug.game;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How to start a game.
 *
 * @param ownFolder where to run it, if it is a project's own command
 */
public record Launch(List<String> command, Optional<Path> ownFolder) {

    /** Runs a line as the system's shell would, in a folder. */
    public static Launch inShell(String line, Path folder) {
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        return new Launch(
                windows ? List.of("cmd.exe", "/c", line) : List.of("/bin/sh", "-c", line), Optional.of(folder));
    }
}
