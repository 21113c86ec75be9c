package dev.wits.editor.form;

import dev.wits.editor.code.PlainBox;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.PartEdits;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;

/** An element's first comment, wrapped to be read and on one line to be edited. Whole threads are in the inspector. */
final class CommentCell extends StackPane {
    private final PlainBox text = new PlainBox();

    CommentCell(EditorSession session, Address element) {
        TextField box = text.node();
        box.setId("cell-Comment");
        box.setAccessibleText("Comment");
        text.setOnTyped(typed -> session.type(this, PartEdits.setFirstComment(element, typed)));
        box.focusedProperty().addListener(unused -> session.workspace().endTyping());
        Label wrapped = Widgets.paragraph("", "hint");
        wrapped.textProperty().bind(box.textProperty());
        wrapped.visibleProperty().bind(box.focusedProperty().not());
        wrapped.setMouseTransparent(true);
        getStyleClass().add("comment-cell");
        getChildren().addAll(box, wrapped);
    }

    void show(Element element) {
        String written = element.child(Parts.COMMENT).map(Element::text).orElse("");
        // Reading drops the space around a text, which must not undo a space just typed.
        if (!oneLine(written).equals(oneLine(text.text()))) {
            text.show(oneLine(written));
        }
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
