package dev.wits.editor;

import dev.wits.editor.debug.game.LoadedRecording;
import dev.wits.editor.debug.recording.BackgroundFileTasks;
import dev.wits.editor.debug.recording.RecordedProjectCopy;
import dev.wits.editor.debug.recording.RecordingPosition;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.theme.Theme;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.history.Recording;
import dev.wits.schema.xml.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The way into the editor. */
public final class Editor {
    private Editor() {}

    /**
     * Opens a project, which is a folder or one file, or else a recording, and returns once the last window has closed. A process can do this
     * once.
     *
     * @param welcome whether to offer the samples first
     */
    public static void launch(Path project, Supplier<Document> sandboxPalette, GameLauncher launcher, boolean welcome) {
        // Diagrams measure text with Java 2D, which must not open a connection to the desktop of its own.
        System.setProperty("java.awt.headless", "true");
        // JavaFX warns that it is on the class path, which is where the editor's other libraries need it.
        Logger javafxLog = Logger.getLogger("javafx");
        javafxLog.setLevel(Level.SEVERE);
        // Making it takes about as long as starting JavaFX does.
        CompletableFuture<Document> palette = CompletableFuture.supplyAsync(sandboxPalette);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        // Exiting by itself, JavaFX would race with the call below.
        Platform.setImplicitExit(false);
        Platform.startup(orFail(closed, () -> {
            Window.getWindows().addListener((InvalidationListener) unused -> {
                if (Window.getWindows().isEmpty()) {
                    // Later, because the window has yet to write down what it remembers.
                    Platform.runLater(() -> closed.complete(null));
                }
            });
            ProjectWindows desk =
                    new ProjectWindows(palette.join(), launcher, Optional.of(Announcements.stateFolder()));
            Stage stage = new Stage();
            if (isRecording(project)) {
                Splash.show(stage, desk);
                openRecording(project, desk, stage, closed);
            } else {
                EditorWindow window = desk.open(stage, project);
                catchFaults(desk);
                if (welcome) {
                    Platform.runLater(() -> Welcome.show(desk, window.workbench()));
                }
            }
            javafxLog.setLevel(null);
        }));
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    private static boolean isRecording(Path path) {
        return !Files.isDirectory(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(Recording.EXTENSION);
    }

    /** The splash stays up while the file is read. */
    private static void openRecording(Path file, ProjectWindows desk, Stage stage, CompletableFuture<Void> launch) {
        Consumer<String> refuse = why -> {
            Theme theme = new Theme();
            theme.shade().set(desk.shade.get());
            theme.applyTo(stage.getScene());
            new Dialogs(stage).tell("Could not open the recording", why);
            stage.close();
        };
        Consumer<RecordedProjectCopy> open = copy -> orFail(launch, () -> {
                    desk.open(stage, copy);
                    catchFaults(desk);
                })
                .run();
        new BackgroundFileTasks()
                .start(
                        () -> RecordedProjectCopy.of(
                                new RecordingPosition(LoadedRecording.read(file), Long.MAX_VALUE, "", "")),
                        open,
                        refuse);
    }

    /** Until there is a window to tell of a fault in, it ends the launch. */
    private static Runnable orFail(CompletableFuture<Void> launch, Runnable step) {
        return () -> {
            try {
                step.run();
            } catch (RuntimeException | Error failure) {
                launch.completeExceptionally(failure);
            }
        };
    }

    /** A fault may recur with every frame, so only the first from each place is printed. */
    static void catchFaults(ProjectWindows desk) {
        Set<String> printed = ConcurrentHashMap.newKeySet();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            if (printed.add(
                    fault.getClass() + " " + Stream.of(fault.getStackTrace()).findFirst())) {
                fault.printStackTrace(System.err);
            }
            Platform.runLater(() -> desk.showFault(fault));
        });
    }
}
