package dev.wits.editor.comment;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.form.CommentThread;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** One place in a thread: a comment or, after the last, the box for a reply, which becomes one as it is typed in. */
final class CommentCard extends VBox {
    private final EditorSession session;
    private final CommentAuthor commentAuthor;
    private final int place;
    private final Label author = Widgets.label("", "author");
    private final Label date = Widgets.unshrinkable(Widgets.label("", "date"));
    private final HBox top = Widgets.row("signature");
    private final GrowingBox box = new GrowingBox(GrowingBox.Purpose.PROSE);
    private final Label tick = Widgets.label("", "date");
    private final Hyperlink open = new Hyperlink("Open this moment");
    private final HBox moment = Widgets.row("moment", tick, open);
    private @Nullable CommentThread thread;
    private boolean writing;

    CommentCard(Workbench bench, int place) {
        this.session = bench.session();
        this.commentAuthor = new CommentAuthor(bench);
        this.place = place;
        box.setOnTyped(this::write);
        box.focusedProperty()
                .addListener((property, before, focused) -> session.workspace().endTyping());
        Button delete = Widgets.styled(
                Widgets.tool("delete-comment", MaterialDesignD.DELETE_OUTLINE, "Delete comment", this::delete),
                "small");
        top.getChildren().addAll(author, date, Widgets.spacer(), delete);
        getStyleClass().add("comment-card");
        getChildren().addAll(top, box, moment);
    }

    private void write(String text) {
        writing = true;
        try {
            session.type(
                    this,
                    requireNonNull(thread)
                            .write(place, text, commentAuthor.current(), LocalDate.now(ZoneId.systemDefault())));
        } finally {
            writing = false;
        }
    }

    private void delete() {
        Element comment = requireNonNull(thread).comments().get(place);
        session.applyKeepingSelection(NodeEdits.delete(Address.of(comment)).labelled("Delete comment"));
    }

    void show(CommentThread latest) {
        thread = latest;
        List<Element> comments = latest.comments();
        Element comment = place < comments.size() ? comments.get(place) : null;
        boolean resolved = comment != null && CommentThread.isResolved(comment);
        Widgets.setShown(top, comment != null);
        Widgets.setState(this, "blank", comment == null);
        Widgets.setState(this, "resolved", resolved);
        box.setId(comment == null ? "reply" : "comment-" + (place + 1));
        box.setPrompt(place == 0 ? "Write a comment" : "Reply");
        showPin(Optional.ofNullable(comment).flatMap(pinned -> Pin.of(pinned, session.workspace())));
        if (comment != null) {
            author.setText(comment.value("Author").isEmpty() ? "Note" : comment.value("Author"));
            date.setText(Widgets.join(" · ", Stream.of(comment.value("Date"), resolved ? "resolved" : "")));
        }
        // Reading drops the space around a text, which must not undo a space that was just typed.
        if (!writing
                && !(comment == null ? "" : comment.text()).equals(box.text().strip())) {
            box.show(comment == null ? "" : CommentThread.textOf(comment));
        }
    }

    private void showPin(Optional<Pin> pinned) {
        Widgets.setShown(moment, pinned.isPresent());
        pinned.ifPresent(pin -> {
            tick.setText((pin.tick() == Long.MAX_VALUE ? "recorded" : "tick " + pin.tick()) + " ·");
            open.setId("open-moment-" + (place + 1));
            open.setOnAction(event -> fireEvent(new Pin.Opening(pin)));
        });
    }

    void startTyping() {
        box.requestFocus();
        Scrolling.reveal(this);
    }
}
