package dev.wits.editor.scenario;

import dev.wits.editor.session.Dialogs;
import dev.wits.editor.theme.Widgets;
import dev.wits.level.model.LevelData;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.scenario.LevelEdits;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Asks how large a level should be. */
final class SizeForm extends VBox {
    private final TextField width;
    private final TextField height;
    private final CheckBox walledIn = new CheckBox("Move the outer wall with the edge");

    SizeForm(LevelData level) {
        super(10);
        width = box("level-width", level.width());
        height = box("level-height", level.height());
        walledIn.setSelected(level.isWalledIn());
        Widgets.setShown(walledIn, level.isWalledIn());
        HBox sides = new HBox(8, new Label("Width"), width, new Label("Height"), height, new Label("metres"));
        sides.setAlignment(Pos.CENTER_LEFT);
        Label help = Widgets.paragraph("Cells come and go at the right and the bottom, so nothing moves.", "hint");
        getChildren().addAll(help, sides, walledIn);
    }

    /** Waits for the answer, and returns what it does to a level's file. */
    Optional<Function<String, Edit>> ask(Dialogs dialogs) {
        Supplier<String> objection = () -> cellsIn(width) == 0 || cellsIn(height) == 0
                ? "Give whole numbers from 1 to " + LevelData.MAX_SIDE + "."
                : "";
        return dialogs.askForm("How large should the level be?", "Resize", this, objection, width, height)
                ? Optional.of(file -> LevelEdits.resize(file, cellsIn(width), cellsIn(height), walledIn.isSelected()))
                : Optional.empty();
    }

    private static TextField box(String id, int cells) {
        TextField box = new TextField(String.valueOf(cells));
        box.setId(id);
        box.setPrefColumnCount(4);
        return box;
    }

    /** Returns 0 for what is no size. */
    private static int cellsIn(TextField box) {
        String text = box.getText().strip();
        int cells = text.matches("[0-9]{1,4}") ? Integer.parseInt(text) : 0;
        return cells <= LevelData.MAX_SIDE ? cells : 0;
    }
}
