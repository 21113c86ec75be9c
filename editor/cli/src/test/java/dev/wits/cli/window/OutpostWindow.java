package dev.wits.cli.window;

import dev.wits.cli.BriefSandbox;
import dev.wits.cli.Wits;
import dev.wits.editor.EditorRobot;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The editor on a copy of the outpost, whose Play starts the real sandbox, for tests to extend. */
abstract class OutpostWindow {
    final EditorRobot robot = new EditorRobot();

    Path project;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        project = folder.resolve("outpost");
        Wits.copySample("outpost", project);
        robot.open(project, new BriefSandbox());
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }
}
