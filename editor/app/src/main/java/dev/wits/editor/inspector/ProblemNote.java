package dev.wits.editor.inspector;

import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.text.Cause;
import dev.wits.workspace.form.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The problems of one field or element, with the ways to mend them. It takes no room while there are none. */
final class ProblemNote extends VBox {
    private final Session session;
    private String shownRefusal = "";
    private List<Diagnosis.Entry> shownProblems = List.of();

    ProblemNote(Session session) {
        this.session = session;
        getStyleClass().add("problem-note");
        Widgets.setShown(this, false);
    }

    /**
     * Shows them.
     *
     * @param refusal why what was typed has not been taken, or ""
     * @param help what the field is for, which is told if it has been left out
     */
    void show(String refusal, List<Diagnosis.Entry> problems, String help) {
        if (refusal.equals(shownRefusal) && problems.equals(shownProblems)) {
            return;
        }
        if (shownRefusal.isEmpty() && !refusal.isEmpty()) {
            Platform.runLater(() -> Scrolling.reveal(this));
        }
        shownRefusal = refusal;
        shownProblems = problems;
        List<Node> lines = new ArrayList<>();
        if (!refusal.isEmpty()) {
            lines.add(Widgets.paragraph(refusal, "problem"));
        }
        for (Diagnosis.Entry problem : problems) {
            boolean omitted = problem.finding().cause() instanceof Cause.Omitted;
            Label message = Widgets.paragraph(omitted ? problem.message() + " " + help : problem.message(), "problem");
            Widgets.setState(message, "warning", !problem.finding().isError());
            lines.add(message);
            List<Node> fixes = Mending.buttonsFor(problem, session);
            if (!fixes.isEmpty()) {
                lines.add(new FlowPane(6, 4, fixes.toArray(Node[]::new)));
            }
        }
        getChildren().setAll(lines);
        Widgets.setShown(this, !lines.isEmpty());
    }
}
