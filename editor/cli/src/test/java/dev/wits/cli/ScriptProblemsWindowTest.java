package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.EditorWindow;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.session.Session;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Groovy's errors in the editor. It stands here because the editor's own module has no Groovy. */
class ScriptProblemsWindowTest {
    private static final int PATIENCE_SECONDS = 120;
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

    private final FxRobot robot = new FxRobot();

    @AfterEach
    void close() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    @Test
    void anErrorLeadsToItsPlaceInTheScriptAndIsMendedWithAClick(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("guard.wits.xml"), FILE);
        FxToolkit.registerPrimaryStage();
        Session session = read(() -> EditorWindow.open(
                        new Stage(), folder, Document.of("sandbox", Sandbox.palette()), unused -> List.of())
                .workbench()
                .session());

        click("Guard › Think · Script");
        await(() -> robot.lookup("#script")
                .tryQueryAs(ColouredText.class)
                .filter(box -> box.getSelectedText().equals("helth"))
                .isPresent());
        click("Change to health");
        await(() -> session.isChecked() && !session.diagnosis().hasErrors());

        assertThat(read(() -> session.workspace().documents().get(0).text()))
                .isEqualTo(FILE.replace("helth", "health"));
    }

    private void click(String text) throws TimeoutException {
        await(() -> robot.lookup(text)
                .tryQuery()
                .filter(found -> found.getLayoutBounds().getWidth() > 0)
                .isPresent());
        robot.clickOn(read(() -> robot.lookup(text).<Node>query()));
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(condition));
    }

    private static <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), question);
    }
}
