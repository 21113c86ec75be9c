package dev.wits.editor.panel;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.inspector.QuickFixLinks;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.ElementPath;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Every problem in the project. A click goes to the field at fault, or to the text where there is no graph. */
public final class ProblemList extends StackPane {

    private final EditorSession session;
    private final Navigator navigator;
    private final Runnable showInspector;
    private final ItemList<Diagnosis.Entry> list = new ItemList<>("problems", Row::new, this::open);

    public ProblemList(EditorSession session, Navigator navigator, Runnable showInspector) {
        this.showInspector = showInspector;
        this.session = session;
        this.navigator = navigator;

        getChildren().add(list);
        session.watch(() -> list.show(session.diagnosis().entries(), "No problems. Press Play to watch it run."));
    }

    private void open(Diagnosis.Entry problem) {
        navigator.reveal(problem.element(), problem.finding().location());
        showInspector.run();
        // A page that has only just opened takes the keyboard first.
        Platform.runLater(() -> QuickFixLinks.pointAt(problem, getScene()));
    }

    private String placeOf(Diagnosis.Entry problem) {
        String field = problem.field().isEmpty() ? "" : " · " + DisplayText.of(problem.field());
        return session.diagnosis()
                .subjectOf(problem)
                .filter(element -> element.parent().isPresent())
                .map(element -> ElementPath.to(element) + field)
                .orElse(problem.finding().file() + ", line " + problem.finding().line());
    }

    private final class Row extends RowCell<Diagnosis.Entry> {
        private final Label place = Widgets.unshrinkable(Widgets.label("", "muted"));
        private final Label message = new Label();
        private final HBox line = Widgets.row("problem-row");

        Row() {
            place.setMaxWidth(USE_PREF_SIZE);
            LazyTooltips.install(
                    message, () -> getItem() == null ? "" : getItem().message());
        }

        @Override
        protected Node show(Diagnosis.Entry problem) {
            place.setText(placeOf(problem));
            message.setText(problem.message());

            line.getChildren().setAll(Widgets.icon(ValidationMarks.of(problem.finding())), place, message);
            line.getChildren().addAll(QuickFixLinks.buttonsFor(problem, session));
            return line;
        }
    }
}
