package dev.wits.editor;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.editor.debug.recording.RecordedProjectCopy;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.UserSettings;
import dev.wits.workspace.Workspace;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The windows of one process, one for each project, and what they share. It belongs to the JavaFX thread. */
final class ProjectWindows {
    private static final int RECENT_PROJECTS = 10;

    final Document sandboxPalette;
    final GameLauncher launcher;
    final Optional<Path> stateFolder;
    final UserSettings settings;
    final ObjectProperty<ColorTheme> shade;

    /** By real path, since one project may be reached by several. */
    private final Map<Path, EditorWindow> windows = new LinkedHashMap<>();

    /** The paths of the projects that were opened last, newest first. */
    final ObservableList<String> recent;

    /** Without a state folder, nothing is remembered or backed up. */
    ProjectWindows(Document sandboxPalette, GameLauncher launcher, Optional<Path> stateFolder) {
        this.sandboxPalette = sandboxPalette;
        this.launcher = launcher;
        this.stateFolder = stateFolder;
        settings = stateFolder.map(UserSettings::in).orElseGet(UserSettings::temporary);
        shade = new SimpleObjectProperty<>(
                settings.text("theme").equals(ColorTheme.LIGHT.name()) ? ColorTheme.LIGHT : ColorTheme.DARK);
        shade.addListener((property, before, now) -> settings.set("theme", now.name()));
        recent = FXCollections.observableArrayList(settings.list("recent"));
        recent.addListener((InvalidationListener) unused -> settings.set("recent", recent));
    }

    /** Opens a project in a window of its own, or brings forward the one that has it. */
    EditorWindow open(Path project) {
        EditorWindow open = windows.get(ProjectFiles.realPath(project));
        if (open == null) {
            return open(new Stage(), project);
        }
        open.comeForward();
        return open;
    }

    EditorWindow open(Stage stage, Path project) {
        Path identity = ProjectFiles.realPath(project);
        EditorWindow window = new EditorWindow(this, stage, Workspace.open(project), Optional.empty());
        keep(identity, window, stage);
        recent.setAll(Stream.concat(Stream.of(identity.toString()), recent.stream())
                .distinct()
                .limit(RECENT_PROJECTS)
                .toList());
        window.show();
        return window;
    }

    /** Shows a recording on a copy of its own files. */
    void open(Stage stage, RecordedProjectCopy copy) {
        EditorWindow window = new EditorWindow(this, stage, Workspace.open(copy.folder()), Optional.of(copy));
        keep(ProjectFiles.realPath(copy.folder()), window, stage);
        window.show();
    }

    private void keep(Path identity, EditorWindow window, Stage stage) {
        windows.put(identity, window);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            windows.remove(identity);
            if (windows.isEmpty()) {
                settings.close();
            }
        });
    }

    void showFault(Throwable fault) {
        windows.values().forEach(window -> window.showFault(fault));
    }
}
