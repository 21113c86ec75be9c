package dev.wits.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Knows how to start a project's game, and what a new project for that game holds. */
public interface GameLauncher {
    /** Returns the command line that runs the project's game with its debug server on, waiting for a debugger. */
    List<String> command(Path project);

    /** Writes a new project into a folder that is empty or does not exist. Unless overridden, it has no files. */
    default void startProject(Path folder) throws IOException {
        Files.createDirectories(folder);
    }

    /** A project that comes with Wits. */
    record Sample(String name, String summary) {}

    default List<Sample> samples() {
        return List.of();
    }

    /** Returns the folder of the user's own copy of one of the samples, which it makes the first time. */
    default Path ownCopyOf(Sample sample) throws IOException {
        throw new IOException("There is no sample " + sample.name() + ".");
    }
}
