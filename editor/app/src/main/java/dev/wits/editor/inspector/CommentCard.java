package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One note, which can be rewritten, resolved or deleted. */
final class CommentCard extends VBox {
    private static final double TEXT_MARGINS = 26;

    private final Label author = Widgets.styled(new Label(), "author");
    private final TextArea box = new TextArea();
    private final Typing typing;
    private boolean resolved;

    CommentCard(Session session, Address comment) {
        typing = new Typing(box, session, text -> ValueEdits.setComment(comment, text));
        box.setWrapText(true);
        box.setPromptText("Write a note");
        box.setMinHeight(USE_PREF_SIZE);
        box.textProperty().addListener(unused -> fitText());
        widthProperty().addListener(unused -> Platform.runLater(this::fitText));
        Button resolve = Widgets.iconButton(
                MaterialDesignC.CHECK,
                "Resolve or reopen",
                () -> session.apply(ValueEdits.set(comment, "Resolved", resolved ? "" : "true")));
        Button delete = Widgets.iconButton(
                MaterialDesignC.CLOSE, "Delete comment", () -> session.apply(NodeEdits.delete(comment)));
        HBox top =
                new HBox(author, Widgets.spacer(), Widgets.styled(resolve, "small"), Widgets.styled(delete, "small"));
        top.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("comment");
        getChildren().addAll(top, box);
    }

    void show(Element comment) {
        resolved = comment.value("Resolved").equalsIgnoreCase("true");
        String signature = Stream.of(comment.value("Author"), comment.value("Date"), resolved ? "resolved" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        author.setText(signature.isEmpty() ? "Note" : signature);
        Widgets.setState(this, "resolved", resolved);
        // A line that is indented was wrapped to suit the file, not broken by its writer.
        if (!comment.text().equals(box.getText().strip())) {
            typing.show(comment.text().replaceAll("\n[ \t]+", " "));
        }
    }

    void startTyping() {
        box.requestFocus();
    }

    private void fitText() {
        Text measure = new Text(box.getText());
        measure.setFont(box.getFont());
        measure.setWrappingWidth(Math.max(100, getWidth() - TEXT_MARGINS));
        box.setPrefHeight(measure.getLayoutBounds().getHeight() + 12);
    }
}
