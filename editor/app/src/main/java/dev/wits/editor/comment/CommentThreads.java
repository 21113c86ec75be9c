package dev.wits.editor.comment;

import dev.wits.editor.canvas.Latest;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Trail;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Discussion;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The dock's list of a project's threads. A click goes to what a thread is about. */
public final class CommentThreads {
    private static final double THREAD_WIDTH = 300;
    private static final double ROW_HEIGHT = 27;

    private final Workbench bench;
    private final Session session;
    private final ListView<Discussion> list = new ListView<>();
    private final CheckBox showResolved = new CheckBox("Show resolved");
    private final Label nothing = Widgets.placeholder("");
    private final BorderPane root = new BorderPane(list);
    private final Latest search = new Latest();
    private final Tab tab;
    private @Nullable Project searched;
    private List<Discussion> all = List.of();

    /** The subject of the chosen thread, while that is something that the inspector cannot show, such as a curve. */
    private @Nullable Element aside;

    private @Nullable ThreadView asideView;

    private CommentThreads(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
        list.setId("comments");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(nothing);
        list.setCellFactory(unused -> new Row());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::open);
            }
        });
        showResolved.setId("show-resolved");
        showResolved.selectedProperty().addListener((property, before, shown) -> list());
        Command sign = new Command("Sign comments as…", "", new Signature(bench)::ask);
        bench.commands().add(Commands.Slot.LOOK, sign);
        root.setTop(Widgets.styled(
                new HBox(showResolved, Widgets.spacer(), Widgets.styled(sign.button(), "flat", "small")),
                "comment-tools"));
        tab = bench.dock().add("Comments", root);
        session.watch(this::refresh);
    }

    public static void install(Workbench bench) {
        bench.theme().addStyles(CommentThreads.class, "comment.css");
        CommentThreads threads = new CommentThreads(bench);
        bench.commands()
                .add(
                        Commands.Slot.ANNOTATE,
                        threads.mark("Resolve comments", true),
                        threads.mark("Reopen comments", false));
    }

    private Command mark(String label, boolean resolved) {
        Supplier<Optional<Discussion>> thread = () -> session.selected()
                .map(Discussion::new)
                .filter(found -> !found.comments().isEmpty() && found.isOpen() == resolved);
        return new Command(
                label,
                "",
                () -> thread.get().isPresent(),
                () -> thread.get().ifPresent(found -> session.apply(found.setResolved(resolved))));
    }

    /** It follows the check rather than each keystroke. */
    private void refresh() {
        Project project = session.diagnosis().project();
        if (!project.equals(searched)) {
            searched = project;
            search.run(() -> Discussion.allIn(project.files()), found -> {
                all = found;
                list();
            });
        }
        aside = aside == null ? null : session.workspace().follow(aside).orElse(null);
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
        long open = all.stream().filter(Discussion::isOpen).count();
        tab.setText(open == 0 ? "Comments" : "Comments (" + open + ")");
        showResolved.setText("Show resolved (" + (all.size() - open) + ")");
        nothing.setText((all.isEmpty() ? "No comments yet." : "Every thread is resolved.")
                + " Select a node, and write one in the inspector.");
        Optional<Address> chosen = Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(thread -> Address.of(thread.subject()));
        list.getItems()
                .setAll(all.stream()
                        .filter(thread -> thread.isOpen() || showResolved.isSelected())
                        .toList());
        chosen.flatMap(address -> list.getItems().stream()
                        .filter(thread -> Address.of(thread.subject()).equals(address))
                        .findFirst())
                .ifPresent(list.getSelectionModel()::select);
    }

    private void open(Discussion thread) {
        session.workspace().follow(thread.subject()).ifPresent(subject -> {
            if (subject.parent().isPresent()) {
                bench.navigator().reveal(Address.of(subject));
            } else {
                session.select(List.of());
            }
            aside = session.selected().equals(Optional.of(subject)) ? null : subject;
            refresh();
        });
    }

    private void toggle(Discussion thread) {
        session.workspace()
                .follow(thread.subject())
                .ifPresent(subject -> session.apply(new Discussion(subject).setResolved(thread.isOpen())));
    }

    private final class Row extends ListCell<Discussion> {
        private final Label place = Widgets.styled(new Label(), "muted");
        private final Label author = Widgets.styled(new Label(), "author");
        private final Label text = new Label();
        private final Label replies = Widgets.styled(new Label(), "hint");
        private final Button resolve = Widgets.styled(new Button(), "flat", "small");
        private final HBox line =
                Widgets.styled(new HBox(place, author, text, Widgets.spacer(), replies, resolve), "thread-row");

        Row() {
            setPrefWidth(0);
            Stream.of(author, replies, resolve).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
            resolve.setFocusTraversable(false);
            resolve.setOnAction(event -> toggle(getItem()));
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(CommentThreads.this::open));
        }

        @Override
        protected void updateItem(@Nullable Discussion thread, boolean empty) {
            super.updateItem(thread, empty);
            setGraphic(thread == null ? null : line);
            if (thread != null) {
                Element first = thread.comments().get(0);
                int answers = thread.comments().size() - 1;
                place.setText(Trail.to(thread.subject()));
                author.setText(first.value("Author"));
                text.setText(first.text().replaceAll("\\s+", " "));
                replies.setText(answers == 0 ? "" : answers + (answers == 1 ? " reply" : " replies"));
                resolve.setText(thread.isOpen() ? "Resolve" : "Reopen");
                Widgets.setState(line, "resolved", !thread.isOpen());
            }
        }
    }
}
