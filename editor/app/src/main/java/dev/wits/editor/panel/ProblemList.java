package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.text.Finding;
import dev.wits.workspace.form.Diagnosis;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Every problem in the project. A click goes to the node, or to the text where there is no graph. */
public final class ProblemList extends StackPane {
    private final Navigator navigator;
    private final ListView<Diagnosis.Entry> list = new ListView<>();

    public ProblemList(Session session, Navigator navigator) {
        this.navigator = navigator;
        list.setId("problems");
        list.setPlaceholder(Widgets.placeholder("No problems. Press Play to watch it run."));
        list.setCellFactory(unused -> new Cell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::open);
            }
        });
        getChildren().add(list);
        session.watch(() -> {
            if (!session.diagnosis().entries().equals(list.getItems())) {
                list.getItems().setAll(session.diagnosis().entries());
            }
        });
    }

    private void open(Diagnosis.Entry problem) {
        if (!problem.element().path().isEmpty()) {
            navigator.reveal(problem.element());
        } else {
            navigator.showText(
                    problem.finding().file(), problem.finding().location().offset());
        }
    }

    private final class Cell extends ListCell<Diagnosis.Entry> {
        Cell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ProblemList.this::open));
        }

        @Override
        protected void updateItem(Diagnosis.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (entry == null) {
                setText(null);
                setGraphic(null);
                setTooltip(null);
                return;
            }
            Finding finding = entry.finding();
            Label where = Widgets.styled(new Label(finding.location().toString()), "muted");
            where.setGraphic(Widgets.icon(finding.isError() ? Icon.ERROR : Icon.WARNING));
            where.setGraphicTextGap(8);
            setGraphic(where);
            setText(finding.message());
            setTooltip(Widgets.tooltip(finding.message()));
        }
    }
}
