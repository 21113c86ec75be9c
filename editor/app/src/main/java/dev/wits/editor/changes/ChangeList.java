package dev.wits.editor.changes;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.ElementPath;
import dev.wits.editor.session.Tints;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.Diff;
import dev.wits.workspace.compare.DiffEntry;
import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The dock's list of changes since git's HEAD. While it is open, the graphs show them too. */
public final class ChangeList extends StackPane {

    private final Workbench bench;
    private final ItemList<DiffEntry> list =
            new ItemList<>("changes", () -> RowCell.of(ChangeList::viewOf), this::open);

    private final Tab tab;
    private final LatestResultWorker reading = new LatestResultWorker();
    private final LatestResultWorker comparing = new LatestResultWorker();
    private @Nullable List<Document> committed;
    private List<Document> compared = List.of();

    private record Head(@Nullable List<Document> files, String trouble) {}

    public static void install(Workbench bench) {
        ChangeList changes = new ChangeList(bench);
        Command toggle = new Command("Show changes since the last commit", "", changes::toggle)
                .labelledBy(() -> changes.isOn() ? "Hide changes" : "Show changes since the last commit");
        bench.add(Slot.LOOK, toggle);
        bench.session().watch(changes::compare);
        bench.tints().watch(changes::closeIfOff);
    }

    private ChangeList(Workbench bench) {
        this.bench = bench;
        tab = bench.dock().add("Changes", this);

        getChildren().add(list);
        // Commits are made in other windows.
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .addListener((property, before, focused) -> {
                    if (Boolean.TRUE.equals(focused) && isOn()) {
                        readHead();
                    }
                });
    }

    private boolean isOn() {
        return bench.tints().isAbout(Tints.Topic.CHANGES);
    }

    private void toggle() {
        if (isOn()) {
            bench.tints().hide();
            return;
        }
        bench.tints().show(Tints.Topic.CHANGES, Map.of());
        bench.dock().setOffered(tab, true);
        bench.dock().show(tab);
        tell("Reading the last commit…");
        readHead();
    }

    private void closeIfOff() {
        if (!isOn()) {
            bench.dock().setOffered(tab, false);
            committed = null;
        }
    }

    private void readHead() {
        Path project = bench.workspace().location();
        reading.run(() -> headOf(project), head -> {
            committed = head.files();
            compared = List.of();
            if (committed == null) {
                tell(head.trouble());
            }
            compare();
        });
    }

    private static Head headOf(Path project) {
        try {
            return new Head(Git.committed(project), "");
        } catch (IOException e) {
            return new Head(null, String.valueOf(e.getMessage()));
        }
    }

    private void compare() {
        List<Document> before = committed;
        List<Document> now = bench.workspace().documents();
        if (!isOn() || before == null || now.equals(compared)) {
            return;
        }
        compared = now;
        Document palette = bench.session().diagnosis().project().palette();
        Optional<Document> broken = Stream.concat(before.stream(), now.stream())
                .filter(file -> file.root().isEmpty())
                .findFirst();
        broken.ifPresentOrElse(
                file -> tell(file.name() + " is not well-formed, now or in the last commit, so it cannot be compared."),
                () -> comparing.run(() -> Diff.between(before, now, palette), this::show));
    }

    private void tell(String why) {
        show(List.of());
        list.show(List.of(), why);
    }

    private void show(List<DiffEntry> changes) {
        if (!isOn()) {
            return;
        }
        list.show(changes, "Nothing has changed since the last commit.");
        tab.setText(changes.isEmpty() ? "Changes" : "Changes (" + changes.size() + ")");
        bench.tints().show(Tints.Topic.CHANGES, ChangeTints.of(changes));
    }

    private void open(DiffEntry change) {
        change.place().ifPresent(bench::revealLatest);
    }

    private static Node viewOf(DiffEntry change) {
        Label kind = new Label(change.kind().word());
        kind.setMinWidth(64);
        kind.setStyle("-fx-text-fill: " + Theme.cssName(ChangeTints.toneOf(change.kind())));
        Label path = Widgets.unshrinkable(new Label(ElementPath.to(change.subject())));
        return Widgets.row("problem-row", kind, path, Widgets.label(change.detail(), "muted"));
    }
}
