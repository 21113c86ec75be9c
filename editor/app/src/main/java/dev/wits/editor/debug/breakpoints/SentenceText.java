package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.theme.Widgets;
import java.util.stream.IntStream;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A game's sentences, with what stands between backticks in the code face. */
final class SentenceText extends TextFlow {
    private String shown = "";

    SentenceText(String id) {
        setId(id);
        getStyleClass().add("game-prose");
    }

    void show(String sentences) {
        if (sentences.equals(shown)) {
            return;
        }
        shown = sentences;
        String[] parts = sentences.split("`", -1);
        getChildren()
                .setAll(IntStream.range(0, parts.length)
                        .mapToObj(i -> Widgets.styled(
                                new Text(parts[i]), i % 2 == 1 && i < parts.length - 1 ? "quoted" : "plain"))
                        .toList());
    }
}
