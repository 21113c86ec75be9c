package dev.wits.editor.theme;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A list of rows that lead somewhere, on a click or on Enter. */
public final class ItemList<T> extends ListView<T> {
    public static final double ROW_HEIGHT = 27;

    private final Label hint = Widgets.placeholder("");

    public ItemList(String id, Supplier<RowCell<T>> rows, Consumer<T> open) {
        setId(id);
        setFixedCellSize(ROW_HEIGHT);
        setPlaceholder(hint);
        setCellFactory(unused -> {
            RowCell<T> row = rows.get();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(open));
            return row;
        });
        setOnKeyPressed(new KeyBindings().on(KeyCode.ENTER, () -> selected().ifPresent(open)));
        VBox.setVgrow(this, Priority.ALWAYS);
    }

    public Optional<T> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }

    /** Shows some items or, while there are none, a hint. Showing the same again keeps the selection. */
    public void show(List<T> items, String ifNone) {
        hint.setText(ifNone);
        if (!items.equals(getItems())) {
            getItems().setAll(items);
        }
    }
}
