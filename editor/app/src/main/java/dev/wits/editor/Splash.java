package dev.wits.editor;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Fonts;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.util.Duration;

/** What the first window shows while its panels are being made, which takes a cold Java a second or two. */
final class Splash {
    /** Long enough for the desktop to put the window up. */
    private static final Duration FIRST_FRAME = Duration.millis(100);

    private Splash() {}

    /** Shows a stage with nothing that needs a style sheet, and goes on once that can be seen. */
    static void show(Stage stage, ProjectWindows desk, Runnable then) {
        ColorTheme shade = desk.shade.get();
        Text text = new Text("Opening the project…");
        text.setFont(Fonts.of(TextStyle.TITLE));
        text.setFill(Color.web(Tone.MUTED.hex(shade)));
        Rectangle2D bounds = WindowPlacement.bounds(desk.settings);
        stage.setScene(new Scene(
                new StackPane(text), bounds.getWidth() - 1, bounds.getHeight() - 1, Color.web(Tone.PANEL.hex(shade))));
        stage.setTitle(text.getText());
        WindowPlacement.show(stage, desk.settings);
        PauseTransition pause = new PauseTransition(FIRST_FRAME);
        pause.setOnFinished(event -> Platform.runLater(then));
        pause.play();
    }
}
