package dev.wits.editor.comment;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.CommentThread;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** An element's comments in order, with a box for the next, and a button that resolves or reopens them. */
public final class ThreadView extends VBox {
    private final Workbench bench;
    private final VBox body = Widgets.column("panel-body");
    private final Button resolve = Widgets.styled(new Button(), "flat", "small");
    private final List<CommentCard> cards = new ArrayList<>();
    private @Nullable CommentThread thread;

    public ThreadView(Workbench bench) {
        this.bench = bench;
        Button add = Widgets.tool("add-comment", MaterialDesignP.PLUS, "Add comment", this::startReply);
        resolve.setId("resolve");
        resolve.setFocusTraversable(false);
        resolve.setOnAction(
                event -> bench.session().apply(requireNonNull(thread).setResolved(thread.isOpen())));
        getChildren().addAll(Widgets.header(Widgets.heading("Comments"), resolve, add), body);
    }

    public void show(Element element) {
        thread = new CommentThread(element);
        int count = thread.comments().size();
        for (int place = 0; place <= count; place++) {
            if (place == cards.size()) {
                cards.add(new CommentCard(bench, place));
            }
            cards.get(place).show(thread);
        }
        resolve.setText(thread.isOpen() ? "Resolve" : "Reopen");
        Widgets.setShown(resolve, count > 0);
        Widgets.arrange(body, cards.subList(0, count + 1));
    }

    /** Puts the caret in the box for the next comment. */
    public void startReply() {
        cards.get(requireNonNull(thread).comments().size()).startTyping();
    }
}
