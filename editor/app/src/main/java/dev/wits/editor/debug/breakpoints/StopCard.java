package dev.wits.editor.debug.breakpoints;

import dev.wits.diagram.form.Sentence;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.SentenceView;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.CommentThread;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Stands above Why to explain a trap, and to show the open comments of the element that the game has stopped at. */
final class StopCard extends VBox {
    private static final String MEND = " You can mend the values under Variables, or in the console, before going on."
            + " It is then tested again, and fails if it is still false.";

    private final Workbench bench;
    private final Debugger debugger;
    private final Label title = Widgets.label("", "title");
    private final SentenceView detail = new SentenceView("game-prose");
    private final VBox comments = new VBox(6);
    private Report.@Nullable Stopped stop;
    private @Nullable ElementAnchor place;
    private List<Document> documents = List.of();
    private boolean dismissed;

    StopCard(Workbench bench, Debugger debugger) {
        this.bench = bench;
        this.debugger = debugger;
        setId("stop-card");
        detail.setId("stop-detail");
        getStyleClass().addAll("game-note", "stop-card");
        managedProperty().bind(visibleProperty());
        comments.setId("stop-comments");
        Button dismiss = Widgets.tool("stop-dismiss", MaterialDesignC.CLOSE, "Dismiss", () -> {
            dismissed = true;
            setVisible(false);
        });

        getChildren()
                .addAll(
                        Widgets.row("head", title, Widgets.spacer(), dismiss),
                        Widgets.scrolling(new VBox(6, detail, comments)));

        setVisible(false);
        debugger.watch(this::takeStop);
        bench.session().watch(this::takeEdits);
    }

    @SuppressWarnings("ReferenceEquality") // Two stops in a row may well be equal.
    private void takeStop() {
        GameState game = debugger.game().orElse(null);
        Report.Stopped latest = game == null ? null : game.stop().orElse(null);
        if (latest == stop) {
            return;
        }
        stop = latest;
        dismissed = false;
        documents = bench.workspace().documents();
        String key = latest == null ? null : latest.node();
        Optional<Element> element = game == null || key == null
                ? Optional.empty()
                : ElementReveal.find(bench, game.snapshot().version(), key);
        place = element.map(found -> new ElementAnchor(found, documents)).orElse(null);
        show();
        element.filter(StopLocations::isPicker)
                .filter(picker -> bench.session().selected().equals(element))
                .ifPresent(picker -> ElementReveal.reveal(bench, picker));
    }

    private void takeEdits() {
        if (place != null && !documents.equals(bench.workspace().documents())) {
            documents = bench.workspace().documents();
            place.follow(documents);
            show();
        }
    }

    private void show() {
        Optional<Element> element = Optional.ofNullable(place).flatMap(ElementAnchor::element);
        List<Element> open = element.stream()
                .flatMap(found -> new CommentThread(found).comments().stream())
                .filter(comment -> !CommentThread.isResolved(comment))
                .toList();
        // Of any other stop, the status bar says all that there is to say.
        if (stop == null || stop.agent() == null || (stop.reason() != StopReason.TRAP && open.isEmpty())) {
            setVisible(false);
            return;
        }
        boolean trap = stop.reason() == StopReason.TRAP;
        title.setText((trap ? "Trapped" : "Stopped")
                + element.map(found -> " at " + NodeIndex.label(found)).orElse(""));
        detail.show(Sentence.quoting(stop.detail() + (trap ? MEND : "")));
        comments.getChildren().setAll(open.stream().map(StopCard::comment).toList());
        Widgets.setShown(comments, !open.isEmpty());
        setVisible(!dismissed);
    }

    private static VBox comment(Element comment) {
        Label author = Widgets.label(comment.value("Author"), "author");
        Widgets.setShown(author, !author.getText().isEmpty());
        return Widgets.column("comment", author, Widgets.paragraph(CommentThread.textOf(comment), "said"));
    }
}
