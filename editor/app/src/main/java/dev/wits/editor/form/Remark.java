package dev.wits.editor.form;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;

/** A line of help, which gives way to problems while there are any. */
final class Remark extends Label {
    Remark() {
        getStyleClass().add("remark");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    void show(String help, List<Diagnosis.Entry> problems) {
        boolean isError =
                problems.stream().anyMatch(problem -> problem.finding().isError());
        setText(problems.isEmpty() ? help : problems.stream().map(Remark::words).collect(Collectors.joining("\n")));
        setGraphic(problems.isEmpty() ? null : Widgets.icon(isError ? Icon.ERROR : Icon.WARNING));
        Widgets.setState(this, "error", isError);
        Widgets.setState(this, "warning", !isError && !problems.isEmpty());
        Widgets.setShown(this, !getText().isEmpty());
    }

    private static String words(Diagnosis.Entry problem) {
        return problem.finding().message();
    }
}
