package dev.wits.editor.debug.survey;

import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** A table that sorts by any column, and whose rows lead somewhere on a click or Enter. */
public abstract class SurveyTable<R> extends TableView<R> {
    private static final double ROW_HEIGHT = 24;

    private final Label hint = Widgets.placeholder("");

    @SuppressWarnings("this-escape") // The handlers only keep it, to call it once events come.
    SurveyTable(String id, Consumer<R> open) {
        setId(id);
        getStyleClass().add("survey-table");
        setFixedCellSize(ROW_HEIGHT);
        setMinSize(0, 0);
        setPlaceholder(hint);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setRowFactory(unused -> {
            TableRow<R> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(open));
            return row;
        });
        setOnKeyPressed(new KeyBindings().on(KeyCode.ENTER, () -> selected().ifPresent(open)));
    }

    /** Sets what it says while it has no rows. */
    public final void say(String text) {
        hint.setText(text);
    }

    /** Replaces the rows, and keeps their order and the selection. Rows with equal identities are the same row. */
    final void replace(List<R> rows, Function<R, Object> identity) {
        Optional<Object> selected = selected().map(identity);
        List<R> sorted = new ArrayList<>(rows);
        Optional.ofNullable(getComparator()).ifPresent(sorted::sort);
        getSelectionModel().clearSelection();
        getItems().setAll(sorted);
        selected.flatMap(wanted -> sorted.stream()
                        .filter(row -> identity.apply(row).equals(wanted))
                        .findFirst())
                .ifPresent(getSelectionModel()::select);
    }

    final void addText(String title, double width, Function<R, String> text) {
        TableColumn<R, String> column = add(title, width, text);
        column.setComparator(String.CASE_INSENSITIVE_ORDER);
    }

    /** A negative number is one that is not counted for that row. */
    final TableColumn<R, Double> addNumber(String title, double width, String format, Function<R, Double> number) {
        TableColumn<R, Double> column = add(title, width, number);
        column.getStyleClass().add("number");
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Double item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? null : item < 0 ? "–" : String.format(Locale.ROOT, format, item));
            }
        });
        return column;
    }

    private <V> TableColumn<R, V> add(String title, double width, Function<R, V> value) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(value.apply(cell.getValue())));
        getColumns().add(column);
        return column;
    }

    private Optional<R> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }
}
