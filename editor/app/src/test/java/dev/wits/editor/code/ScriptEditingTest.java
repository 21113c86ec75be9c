package dev.wits.editor.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.EditorRobot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptEditingTest {
    private static final String FILE = """
            <Wits>
              <Tree Name="Guard">
                <Script Name="Think">return true</Script>
              </Tree>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    @Test
    void aScriptIsShownTypedOverSavedAndUndone(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("guard.wits.xml"), FILE);
        robot.open(folder, project -> List.of());
        robot.clickOn(robot.card("Think"));
        assertThat(robot.valueOf("#script")).isEqualTo("return true");

        robot.fill("#script", "if (time < 1)\n  Running");
        robot.shortcut(KeyCode.S);
        robot.awaitText("Saved.");
        assertThat(Files.readString(file))
                .isEqualTo(FILE.replace("return true", "\n      if (time &lt; 1)\n        Running\n    "));

        robot.shortcut(KeyCode.Z);
        assertThat(robot.valueOf("#script")).isEqualTo("return true");
    }
}
