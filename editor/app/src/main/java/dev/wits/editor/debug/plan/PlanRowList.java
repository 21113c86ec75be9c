package dev.wits.editor.debug.plan;

import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Plan;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A column of the Plan panel. */
final class PlanRowList extends VBox {
    private static final double INDENT = 18;
    private static final double FADED = 0.5;

    private final ItemList<PlanRow> list;
    private final Label heading = Widgets.heading("");

    PlanRowList(String id, Consumer<String> reveal) {
        list = new ItemList<>(id, () -> RowCell.of(PlanRowList::viewOf), row -> reveal.accept(row.key()));
        HBox.setHgrow(this, Priority.ALWAYS);
        setPrefWidth(0);
        setMinSize(0, 0);
        getChildren().addAll(Widgets.header(heading), list);
    }

    void show(String title, Stream<PlanRow> rows, String ifEmpty) {
        heading.setText(title.toUpperCase(Locale.ROOT));
        list.show(rows.toList(), ifEmpty);
    }

    private static Node viewOf(PlanRow row) {
        Label title = Widgets.styled(new Label(row.title(), Widgets.icon(row.icon())), "plan-title");
        title.setMinWidth(USE_PREF_SIZE);
        Widgets.setState(title, "running", row.stage() == Plan.Stage.RUNNING);
        Label detail = Widgets.label(row.detail(), "muted");
        LazyTooltips.install(detail, row::detail);
        HBox line = Widgets.row("plan-line", title, detail);
        line.setPadding(new Insets(0, 0, 0, INDENT * row.depth()));
        line.setOpacity(row.stage() == Plan.Stage.DONE ? FADED : 1);
        line.setPrefWidth(0);
        return line;
    }
}
