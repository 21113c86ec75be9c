package dev.wits.editor.form;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.inspector.Mending;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A line of help, which gives way to problems and their fixes while there are any. */
final class Remark extends VBox {
    private final Session session;
    private List<Object> shown = List.of();

    Remark(Session session) {
        this.session = session;
        getStyleClass().add("remark");
    }

    /**
     * Shows the help, unless there is something wrong.
     *
     * @param refusal why what was typed has not been taken, or ""
     */
    void show(String help, String refusal, List<Diagnosis.Entry> problems) {
        List<Object> latest = List.of(help, refusal, problems);
        if (latest.equals(shown)) {
            return;
        }
        shown = latest;
        List<Node> lines = new ArrayList<>();
        if (!refusal.isEmpty()) {
            lines.add(complaint(refusal, true));
        }
        for (Diagnosis.Entry problem : problems) {
            lines.add(complaint(problem.message(), problem.finding().isError()));
            List<Node> fixes = Mending.buttonsFor(problem, session);
            if (!fixes.isEmpty()) {
                lines.add(new FlowPane(6, 4, fixes.toArray(Node[]::new)));
            }
        }
        if (lines.isEmpty() && !help.isEmpty()) {
            lines.add(Widgets.paragraph(help, "hint"));
        }
        getChildren().setAll(lines);
        Widgets.setShown(this, !lines.isEmpty());
    }

    private static Label complaint(String text, boolean isError) {
        Label label = Widgets.paragraph(text, "problem");
        label.setGraphic(Widgets.icon(isError ? Icon.ERROR : Icon.WARNING));
        Widgets.setState(label, "warning", !isError);
        return label;
    }
}
