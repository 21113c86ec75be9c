package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.workspace.edit.Edit;
import java.util.function.Function;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;

/** Ties a text box to a document: each keystroke is an edit, and other edits show in the box. */
final class Typing {
    private final TextInputControl box;
    private boolean showing;

    Typing(TextInputControl box, Session session, Function<String, Edit> edit) {
        this.box = box;
        box.textProperty().addListener((property, before, text) -> {
            if (!showing) {
                session.type(box, edit.apply(text));
            }
        });
        box.focusedProperty()
                .addListener((property, before, focused) -> session.workspace().endTyping());
    }

    /** Shows the document's value. Reading drops the space around a text, which must not undo a space just typed. */
    void show(String value) {
        String printable = value.replaceAll(box instanceof TextField ? "\\p{Cntrl}" : "[\\p{Cntrl}&&[^\n\t]]", " ");
        if (!printable.strip().equals(box.getText().strip())) {
            showing = true;
            box.setText(printable);
            box.end();
            showing = false;
        }
    }
}
