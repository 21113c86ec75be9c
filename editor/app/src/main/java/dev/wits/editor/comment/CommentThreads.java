package dev.wits.editor.comment;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.ElementPath;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.CommentThread;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The dock's list of a project's threads. A click goes to what a thread is about. */
public final class CommentThreads {
    private static final double THREAD_WIDTH = 300;

    private final Workbench bench;
    private final EditorSession session;
    private final ItemList<CommentThread> list = new ItemList<>("comments", Row::new, this::open);
    private final CheckBox showResolved = new CheckBox("Show resolved");

    private final BorderPane root = new BorderPane(list);
    private final Tab tab;
    private final LatestResultWorker search = new LatestResultWorker();
    private final ObjectProperty<List<CommentThread>> threads = new SimpleObjectProperty<>(List.of());
    private @Nullable Project searched;

    /** The subject of the chosen thread, while that is something that the inspector cannot show, such as a curve. */
    private @Nullable Element aside;

    private @Nullable ThreadView asideView;

    private CommentThreads(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();

        showResolved.setId("show-resolved");
        showResolved.selectedProperty().addListener((property, before, shown) -> list());
        Command sign = new Command("Sign comments as…", "", new CommentAuthor(bench)::ask);
        bench.add(Slot.LOOK, sign);
        root.setTop(Widgets.row(
                "comment-tools", showResolved, Widgets.spacer(), Widgets.styled(sign.button(), "flat", "small")));
        tab = bench.dock().add("Comments", root);
        threads.addListener((property, before, found) -> list());
        list();
        session.watch(this::refresh);
    }

    /** Adds it to a window, and returns the project's threads, which follow the check rather than each keystroke. */
    public static ObservableValue<List<CommentThread>> install(Workbench bench) {
        bench.theme().addStyles(CommentThreads.class, "comment.css");
        CommentThreads panel = new CommentThreads(bench);
        bench.add(Slot.ANNOTATE, panel.mark("Resolve comments", true), panel.mark("Reopen comments", false));
        return panel.threads;
    }

    private Command mark(String label, boolean resolved) {
        Supplier<Optional<CommentThread>> thread = () -> session.selected()
                .map(CommentThread::new)
                .filter(found -> !found.comments().isEmpty() && found.isOpen() == resolved);
        return Command.on(label, "", thread, found -> session.apply(found.setResolved(resolved)));
    }

    private void refresh() {
        Project project = session.diagnosis().project();
        if (!project.equals(searched)) {
            searched = project;
            search.run(() -> CommentThread.allIn(project.files()), threads::set);
        }
        aside = aside == null ? null : session.follow(aside).orElse(null);
        if (aside == null) {
            root.setRight(null);
        } else {
            showAside(aside);
        }
    }

    private void showAside(Element subject) {
        if (asideView == null || root.getRight() == null) {
            asideView = new ThreadView(bench);
            ScrollPane pane = Widgets.scrolling(asideView);
            pane.setPrefSize(THREAD_WIDTH, 0);
            root.setRight(pane);
        }
        asideView.show(subject);
    }

    private void list() {
        List<CommentThread> all = threads.get();
        long open = all.stream().filter(CommentThread::isOpen).count();
        bench.dock().setEmpty(tab, all.isEmpty());
        tab.setText(open == 0 ? "Comments" : "Comments (" + open + ")");
        showResolved.setText("Show resolved (" + (all.size() - open) + ")");
        String hint = (all.isEmpty() ? "No comments yet." : "Every thread is resolved.")
                + " Select a node, and write one in the inspector.";
        Optional<Address> chosen = list.selected().map(thread -> Address.of(thread.subject()));
        list.show(
                all.stream()
                        .filter(thread -> thread.isOpen() || showResolved.isSelected())
                        .toList(),
                hint);
        chosen.flatMap(address -> list.getItems().stream()
                        .filter(thread -> Address.of(thread.subject()).equals(address))
                        .findFirst())
                .ifPresent(list.getSelectionModel()::select);
    }

    private void open(CommentThread thread) {
        session.follow(thread.subject()).ifPresent(subject -> {
            if (subject.parent().isPresent()) {
                bench.navigator().reveal(Address.of(subject));
            } else {
                session.select(List.of());
            }
            aside = session.selected().equals(Optional.of(subject)) ? null : subject;
            refresh();
        });
    }

    private void toggle(CommentThread thread) {
        session.follow(thread.subject())
                .ifPresent(subject -> session.apply(new CommentThread(subject).setResolved(thread.isOpen())));
    }

    private final class Row extends RowCell<CommentThread> {
        private final Label place = Widgets.label("", "muted");
        private final Label author = Widgets.label("", "author");
        private final Label text = new Label();
        private final Label replies = Widgets.label("", "hint");
        private final Button resolve = Widgets.styled(new Button(), "flat", "small");
        private final HBox line = Widgets.row("thread-row", place, author, text, Widgets.spacer(), replies, resolve);

        Row() {
            Stream.of(author, replies, resolve).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
            resolve.setFocusTraversable(false);
            resolve.setOnAction(event -> toggle(getItem()));
        }

        @Override
        protected Node show(CommentThread thread) {
            Element first = thread.comments().get(0);
            int answers = thread.comments().size() - 1;
            place.setText(ElementPath.to(thread.subject()));
            author.setText(first.value("Author"));
            text.setText(first.text().replaceAll("\\s+", " "));
            replies.setText(answers == 0 ? "" : answers + (answers == 1 ? " reply" : " replies"));
            resolve.setText(thread.isOpen() ? "Resolve" : "Reopen");
            Widgets.setState(line, "resolved", !thread.isOpen());
            return line;
        }
    }
}
