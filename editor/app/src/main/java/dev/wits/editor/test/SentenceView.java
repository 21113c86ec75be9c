package dev.wits.editor.test;

import dev.wits.diagram.form.Sentence;
import dev.wits.editor.theme.Widgets;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A sentence that wraps, with the designer's names and values set off. */
final class SentenceView extends TextFlow {
    private List<Sentence.Run> shown = List.of();

    SentenceView() {
        getStyleClass().add("sentence");
        setPrefWidth(0);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    void show(Sentence sentence) {
        if (!sentence.runs().equals(shown)) {
            shown = sentence.runs();
            setAccessibleText(sentence.toString());
            getChildren()
                    .setAll(shown.stream()
                            .map(run -> Widgets.styled(new Text(run.text()), run.isValue() ? "value" : "words"))
                            .toList());
        }
    }
}
