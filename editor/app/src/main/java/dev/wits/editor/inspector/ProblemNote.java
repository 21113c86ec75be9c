package dev.wits.editor.inspector;

import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;

/** The problems of one field or element, written under it. It takes no room while there are none. */
final class ProblemNote extends Label {
    ProblemNote() {
        getStyleClass().add("problem");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    void show(List<Diagnosis.Entry> problems) {
        setText(problems.stream().map(entry -> entry.finding().message()).collect(Collectors.joining("\n")));
        Widgets.setState(
                this,
                "warning",
                problems.stream().noneMatch(entry -> entry.finding().isError()));
        Widgets.setShown(this, !problems.isEmpty());
    }
}
