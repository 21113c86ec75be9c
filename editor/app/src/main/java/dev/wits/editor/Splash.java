package dev.wits.editor;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Fonts;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** What the first window shows while a recording is read. */
final class Splash {
    private Splash() {}

    static void show(Stage stage, ProjectWindows desk) {
        ColorTheme shade = desk.shade.get();
        Text text = new Text("Opening the recording…");
        text.setFont(Fonts.of(TextStyle.TITLE));
        text.setFill(Color.web(Tone.MUTED.hex(shade)));
        Rectangle2D bounds = WindowPlacement.bounds(desk.settings);
        stage.setScene(new Scene(
                new StackPane(text), bounds.getWidth() - 1, bounds.getHeight() - 1, Color.web(Tone.PANEL.hex(shade))));
        stage.setTitle(text.getText());
        WindowPlacement.show(stage, desk.settings);
    }
}
