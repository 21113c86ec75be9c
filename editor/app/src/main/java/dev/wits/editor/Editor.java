package dev.wits.editor;

import dev.wits.schema.xml.Document;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The way into the editor. */
public final class Editor {
    private Editor() {}

    /**
     * Opens a project, which is a folder or one file, and returns once the last window has closed. A process can do this
     * once.
     */
    public static void launch(Path project, Document sandboxPalette, GameLauncher launcher) {
        // Diagrams measure text with Java 2D, which must not open a connection to the desktop of its own.
        System.setProperty("java.awt.headless", "true");
        // JavaFX warns that it is on the class path, which is where the editor's other libraries need it.
        Logger javafxLog = Logger.getLogger("javafx");
        javafxLog.setLevel(Level.SEVERE);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        // Exiting by itself, JavaFX would race with the call below.
        Platform.setImplicitExit(false);
        Platform.startup(() -> {
            try {
                Window.getWindows().addListener((InvalidationListener) unused -> {
                    if (Window.getWindows().isEmpty()) {
                        closed.complete(null);
                    }
                });
                EditorWindow.open(new Stage(), project, sandboxPalette, launcher);
                javafxLog.setLevel(null);
            } catch (RuntimeException | Error failure) {
                closed.completeExceptionally(failure);
            }
        });
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }
}
