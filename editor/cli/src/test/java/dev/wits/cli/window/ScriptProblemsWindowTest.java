package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.EditorRobot;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.session.EditorSession;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Groovy's errors in the editor. It stands here because the editor's own module has no Groovy. */
class ScriptProblemsWindowTest {
    private static final String FILE = """
            <Wits>
              <Tree Name="Guard">
                <Variable Name="health" Type="Float"/>
                <Script Name="Think">
                  if (time &lt; 1)
                    return helth > 2
                </Script>
              </Tree>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    @Test
    void anErrorLeadsToItsPlaceInTheScriptAndIsMendedWithAClick(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("guard.wits.xml"), FILE);
        robot.open(folder);
        EditorSession session = robot.bench().session();

        robot.show("Problems");
        robot.clickOn(robot.awaitText("Guard › Think · Script"));
        robot.await(
                "the word is selected",
                () -> robot.lookup("#script")
                        .tryQueryAs(ColouredText.class)
                        .filter(box -> box.getSelectedText().equals("helth"))
                        .isPresent());
        robot.clickOn(robot.awaitText("Change to health"));
        robot.await(
                "it is mended",
                () -> session.isChecked() && !session.diagnosis().hasErrors());

        assertThat(robot.read(() -> session.workspace().documents().get(0).text()))
                .isEqualTo(FILE.replace("helth", "health"));
    }
}
