package dev.wits.editor.panel;

import dev.wits.diagram.Words;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.inspector.Mending;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Trail;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Every problem in the project. A click goes to the field at fault, or to the text where there is no graph. */
public final class ProblemList extends StackPane {
    private static final double ROW_HEIGHT = 27;

    private final Session session;
    private final Navigator navigator;
    private final ListView<Diagnosis.Entry> list = new ListView<>();

    public ProblemList(Session session, Navigator navigator) {
        this.session = session;
        this.navigator = navigator;
        list.setId("problems");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Widgets.placeholder("No problems. Press Play to watch it run."));
        list.setCellFactory(unused -> new Row());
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
        if (problem.element().path().isEmpty()) {
            navigator.showText(
                    problem.finding().file(), problem.finding().location().offset());
        } else {
            navigator.reveal(problem.element());
            // A page that has only just opened takes the keyboard first.
            Platform.runLater(() -> Mending.pointAt(problem, getScene()));
        }
    }

    private String placeOf(Diagnosis.Entry problem) {
        String field = problem.field().isEmpty() ? "" : " · " + Words.of(problem.field());
        return session.diagnosis()
                .subjectOf(problem)
                .filter(element -> element.parent().isPresent())
                .map(element -> Trail.to(element) + field)
                .orElse(problem.finding().file() + ", line " + problem.finding().line());
    }

    private final class Row extends ListCell<Diagnosis.Entry> {
        private final Label place = Widgets.styled(new Label(), "muted");
        private final Label message = new Label();
        private final HBox line = Widgets.styled(new HBox(), "problem-row");
        private final Tooltip whole = Widgets.tooltip("");

        Row() {
            setPrefWidth(0);
            place.setMinWidth(USE_PREF_SIZE);
            place.setMaxWidth(USE_PREF_SIZE);
            message.setTooltip(whole);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ProblemList.this::open));
        }

        @Override
        protected void updateItem(Diagnosis.@Nullable Entry problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : line);
            if (problem != null) {
                place.setText(placeOf(problem));
                message.setText(problem.message());
                whole.setText(problem.message());
                line.getChildren()
                        .setAll(Widgets.icon(problem.finding().isError() ? Icon.ERROR : Icon.WARNING), place, message);
                line.getChildren().addAll(Mending.buttonsFor(problem, session));
            }
        }
    }
}
