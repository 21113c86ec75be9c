package dev.wits.editor.theme;

import dev.wits.diagram.form.Sentence;
import java.util.List;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A sentence that wraps, with the designer's names and values set off. */
public final class SentenceView extends TextFlow {
    private List<Sentence.Run> shown = List.of();

    public SentenceView(String style) {
        getStyleClass().add(style);
    }

    public void show(Sentence sentence) {
        if (!sentence.runs().equals(shown)) {
            shown = sentence.runs();
            setAccessibleText(sentence.toString());
            getChildren()
                    .setAll(shown.stream()
                            .map(run -> Widgets.styled(new Text(run.text()), run.isValue() ? "quoted" : "plain"))
                            .toList());
        }
    }
}
