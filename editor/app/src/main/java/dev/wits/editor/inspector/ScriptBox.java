package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ScriptEdits;
import java.util.List;
import javafx.scene.control.TextArea;

/** The text of one {@code Script} node. It grows with its lines. */
final class ScriptBox extends TextArea {
    private static final int FEWEST_ROWS = 5;
    private static final int MOST_ROWS = 24;

    /** About what fits at the inspector's usual width. */
    private static final int LETTERS_IN_A_ROW = 32;

    private final Address script;
    private final Typing typing;

    ScriptBox(Session session, Address script) {
        this.script = script;
        typing = new Typing(this, session, text -> ScriptEdits.set(script, text));
        setId("script");
        setAccessibleText("Script");
        setPromptText("Write Groovy here");
        getStyleClass().add("code");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        setPrefRowCount(FEWEST_ROWS);
        textProperty().addListener(unused -> fitText());
    }

    private void fitText() {
        int rows = getText()
                .lines()
                .mapToInt(line -> 1 + line.length() / LETTERS_IN_A_ROW)
                .sum();
        setPrefRowCount(Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, rows + 2)));
    }

    boolean isFor(Address element) {
        return script.equals(element);
    }

    /** Shows the document's text, unless only the space round its lines differs, which must not move the caret. */
    void show(Element element) {
        if (!bareLines(element.text()).equals(bareLines(getText()))) {
            typing.show(ScriptEdits.shown(element));
        }
    }

    private static List<String> bareLines(String text) {
        return text.strip().lines().map(String::strip).toList();
    }
}
