package dev.wits.editor.plan;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Plan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A column of the Plan panel. */
final class RowList extends VBox {
    private static final double INDENT = 18;
    private static final double FADED = 0.5;

    private final ListView<Row> list = new ListView<>();
    private final Label heading = Widgets.heading("");
    private final Label empty = Widgets.placeholder("");

    RowList(String id, Consumer<String> reveal) {
        list.setId(id);
        list.setPlaceholder(empty);
        list.setCellFactory(unused -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean isEmpty) {
                super.updateItem(row, isEmpty);
                setGraphic(row == null || isEmpty ? null : viewOf(row));
                setOnMousePressed(
                        press -> Optional.ofNullable(row).map(Row::key).ifPresent(reveal));
            }
        });
        setVgrow(list, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
        setPrefWidth(0);
        setMinSize(0, 0);
        getChildren().addAll(Widgets.header(heading), list);
    }

    void show(String title, List<Row> rows, String ifEmpty) {
        heading.setText(title.toUpperCase(Locale.ROOT));
        empty.setText(ifEmpty);
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
    }

    private static Node viewOf(Row row) {
        Label title = Widgets.styled(new Label(row.title(), Widgets.icon(row.icon())), "plan-title");
        title.setMinWidth(USE_PREF_SIZE);
        Widgets.setState(title, "running", row.stage() == Plan.Stage.RUNNING);
        Label detail = Widgets.styled(new Label(row.detail()), "muted");
        detail.setTooltip(row.detail().isEmpty() ? null : Widgets.tooltip(row.detail()));
        HBox line = Widgets.styled(new HBox(title, detail), "plan-line");
        line.setPadding(new Insets(0, 0, 0, INDENT * row.depth()));
        line.setOpacity(row.stage() == Plan.Stage.DONE ? FADED : 1);
        line.setPrefWidth(0);
        return line;
    }
}
