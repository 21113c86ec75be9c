package dev.wits.editor;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A robot, and a folder for the project that it opens, for tests to extend. */
public abstract class WindowTest {
    protected final EditorRobot robot = new EditorRobot();

    @TempDir
    protected Path folder;

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }
}
