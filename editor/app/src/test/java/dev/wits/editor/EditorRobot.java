package dev.wits.editor;

import dev.wits.diagram.Box;
import dev.wits.editor.tree.TreePage;
import dev.wits.schema.xml.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A designer at a real editor window. */
final class EditorRobot extends FxRobot {
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="MoveTo" Summary="at {Speed}">
                <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s"/>
              </ActionType>
            </Wits>""");
    private static final int PATIENCE_SECONDS = 60;

    private Stage stage;
    private EditorWindow window;

    void open(Path project, GameLauncher launcher) throws Exception {
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.clearExceptions();
        interact(() -> {
            stage = new Stage();
            window = EditorWindow.open(stage, project, PALETTE, launcher);
        });
    }

    void close() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    Stage stage() {
        return stage;
    }

    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), question);
    }

    void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("Gave up waiting until " + what, e);
        }
        layOut();
    }

    /** Waits until a label, a cell or a button says something. */
    Node awaitText(String part) {
        Predicate<Node> says = node -> node instanceof Labeled label
                && label.isVisible()
                && label.getText() != null
                && label.getText().contains(part);
        await("something says " + part, () -> lookup(says).tryQuery().isPresent());
        return read(() -> lookup(says).query());
    }

    /** Does now what the next frame would, so that things are where the robot looks for them. */
    private void layOut() {
        interact(() -> listWindows().forEach(shown -> {
            shown.getScene().getRoot().applyCss();
            shown.getScene().getRoot().layout();
        }));
    }

    TreePage tree() {
        return window.currentTree().orElseThrow();
    }

    List<String> titles() {
        return read(() -> tree().diagram().cards().stream()
                .map(card -> card.wording().title())
                .toList());
    }

    Point2D card(String title) {
        return card(title, 0.5);
    }

    /** Returns a point on the screen that lies some share of the way across a card. */
    Point2D card(String title, double across) {
        layOut();
        return read(() -> {
            Box box = tree().diagram().cards().stream()
                    .filter(card -> card.wording().title().equals(title))
                    .findFirst()
                    .orElseThrow()
                    .box();
            return tree().canvas().toScreen(box.x() + across * box.width(), box.centerY());
        });
    }

    void fill(String query, String text) {
        await(query + " shows", () -> lookup(query).tryQuery().isPresent());
        clickOn(query);
        interact(() -> lookup(query).queryTextInputControl().selectAll());
        write(text, 0);
    }

    String valueOf(String query) {
        return read(() -> lookup(query).queryTextInputControl().getText());
    }

    void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    /** Sends both clicks at once. Sent one by one, they can be too far apart on a busy machine to count as double. */
    void doubleClick(Point2D point) {
        moveTo(point).interact(() -> {
            Robot mouse = new Robot();
            mouse.mouseClick(MouseButton.PRIMARY);
            mouse.mouseClick(MouseButton.PRIMARY);
        });
    }

    void carry(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveBy(12, 12).moveTo(to).release(MouseButton.PRIMARY);
    }
}
