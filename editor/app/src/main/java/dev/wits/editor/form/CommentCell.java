package dev.wits.editor.form;

import dev.wits.editor.session.Session;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.PartEdits;
import javafx.scene.control.TextField;

/** An element's first comment, on one line. Whole threads are in the inspector. */
final class CommentCell extends TextField {
    private boolean showing;

    CommentCell(Session session, Address element) {
        setId("cell-Comment");
        setAccessibleText("Comment");
        getStyleClass().add("comment-cell");
        textProperty().addListener((property, before, text) -> {
            if (!showing) {
                session.type(this, PartEdits.setFirstComment(element, text));
            }
        });
        focusedProperty().addListener(unused -> session.workspace().endTyping());
    }

    void show(Element element) {
        String text = element.children(Parts.COMMENT.name()).stream()
                .findFirst()
                .map(Element::text)
                .orElse("");
        // Reading drops the space around a text, which must not undo a space just typed.
        if (!oneLine(text).equals(oneLine(getText()))) {
            showing = true;
            setText(oneLine(text));

            showing = false;
        }
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
