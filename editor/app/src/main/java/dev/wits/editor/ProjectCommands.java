package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.ProjectFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The commands that start and open projects. */
final class ProjectCommands {
    private final ProjectWindows desk;
    private final Workbench bench;
    private final Path current;
    private final InvalidationListener recentChanged = unused -> listRecent();

    private ProjectCommands(ProjectWindows desk, Workbench bench) {
        this.desk = desk;
        this.bench = bench;
        current = ProjectFiles.realPath(bench.workspace().location());
    }

    static void install(ProjectWindows desk, Workbench bench) {
        new ProjectCommands(desk, bench).addCommands();
    }

    static Command newProject(ProjectWindows desk, Workbench bench) {
        return new Command("New project…", "", new ProjectCommands(desk, bench)::startAnother);
    }

    private void addCommands() {
        Runnable open =
                () -> bench.dialogs().askFolder("Open a project's folder").ifPresent(desk::open);
        bench.add(Slot.OPEN, newProject(desk, bench));
        bench.add(Slot.OPEN, new Command("Open project…", "Shortcut+O", open));
        desk.recent.addListener(new WeakInvalidationListener(recentChanged));
        listRecent();
    }

    private void listRecent() {
        bench.commands()
                .set(
                        Slot.RECENT,
                        desk.recent.stream()
                                .filter(path -> !path.equals(current.toString()))
                                .map(path -> new Command(path, "", () -> openRecent(path)))
                                .toList());
    }

    private void openRecent(String path) {
        if (new File(path).exists()) {
            desk.open(Path.of(path));
        } else {
            desk.recent.remove(path);
            bench.dialogs().tell("That project is no longer there", path + " has been moved or deleted.");
        }
    }

    private void startAnother() {
        TextField name = Widgets.field("new-name", "");
        TextField parent = Widgets.field("new-place", "");
        parent.setText(Objects.toString(current.getParent(), ""));
        Button browse = Widgets.browse(parent, () -> bench.dialogs().askFolder("Where to put the project"));
        GridPane form = new GridPane(10, 8);
        form.addRow(0, Widgets.label("Name", "muted"), name);
        form.addRow(1, Widgets.label("Inside", "muted"), parent, browse);
        GridPane.setHgrow(parent, Priority.ALWAYS);
        Supplier<String> objection =
                () -> objectionTo(parent.getText().strip(), name.getText().strip());
        if (bench.dialogs().askForm("Start a small project that plays", "Create", form, objection, name, parent)) {
            start(Path.of(parent.getText().strip(), name.getText().strip()));
        }
    }

    private static String objectionTo(String parent, String name) {
        if (!new File(parent).isDirectory()) {
            return "There is no such folder to put it inside.";
        }
        if (name.matches(".*[/\\\\:*?\"<>|\\p{Cntrl}].*|\\..*")) {
            return "A name cannot start with a dot, or hold any of / \\ : * ? \" < > |";
        }
        File folder = new File(parent, name);
        String[] held = folder.list();
        boolean free = !folder.exists() || (held != null && held.length == 0);
        return free || name.isEmpty() ? "" : "Something there has that name already.";
    }

    private void start(Path folder) {
        try {
            desk.launcher.startProject(folder);
        } catch (IOException e) {
            bench.dialogs()
                    .tell(
                            "Could not start the project",
                            folder + " cannot be written. Check its permissions and the disk.");
            return;
        }
        desk.open(folder);
    }
}
