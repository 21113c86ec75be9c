package dev.wits.editor.inspector;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.text.FindingCause;
import dev.wits.workspace.form.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The problems of one field or element, with the ways to mend them. It takes no room while it has nothing to say. */
public final class ProblemNote extends VBox {
    private final EditorSession session;
    private String shownRefusal = "";
    private List<Object> shown = List.of();

    public ProblemNote(EditorSession session) {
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
    public void show(String refusal, List<Diagnosis.Entry> problems, String help) {
        List<Object> latest = List.of(refusal, problems);
        if (latest.equals(shown)) {
            return;
        }
        if (shownRefusal.isEmpty() && !refusal.isEmpty()) {
            Platform.runLater(() -> Scrolling.reveal(this));
        }
        shown = latest;
        shownRefusal = refusal;
        List<Node> lines = new ArrayList<>();
        if (!refusal.isEmpty()) {
            lines.add(complaint(refusal, true));
        }
        for (Diagnosis.Entry problem : problems) {
            boolean omitted = problem.finding().cause() instanceof FindingCause.Omitted;
            lines.add(complaint(
                    omitted ? problem.message() + " " + help : problem.message(),
                    problem.finding().isError()));
            List<Node> fixes = QuickFixLinks.buttonsFor(problem, session);
            if (!fixes.isEmpty()) {
                lines.add(new FlowPane(6, 4, fixes.toArray(Node[]::new)));
            }
        }
        getChildren().setAll(lines);
        Widgets.setShown(this, !lines.isEmpty());
    }

    /** Shows them or, while there are none, the help. */
    public void showOrHelp(String refusal, List<Diagnosis.Entry> problems, String help) {
        if (!refusal.isEmpty() || !problems.isEmpty() || help.isEmpty()) {
            show(refusal, problems, "");
        } else if (!shown.equals(List.of(help))) {
            shown = List.of(help);
            shownRefusal = "";
            getChildren().setAll(Widgets.paragraph(help, "hint"));
            Widgets.setShown(this, true);
        }
    }

    private static Label complaint(String text, boolean isError) {
        Label label = Widgets.paragraph(text, "problem");
        label.setGraphic(Widgets.icon(isError ? Icon.ERROR : Icon.WARNING));
        Widgets.setState(label, "warning", !isError);
        return label;
    }
}
