package dev.wits.editor.files;

import static java.util.Objects.requireNonNull;

import dev.wits.level.mesh.MeshReader;
import dev.wits.protocol.Threads;
import dev.wits.schema.project.ProjectFiles;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Tells when something may have happened to a project's files. It belongs to the JavaFX thread. */
final class FolderWatcher implements AutoCloseable {
    /** Version control and text editors change a file in several steps, which should be seen as one. */
    private static final Duration QUIET = Duration.millis(150);

    private final Path project;
    private final PauseTransition settling = new PauseTransition(QUIET);
    private final ExecutorService starter =
            Executors.newSingleThreadExecutor(work -> Threads.daemon("wits-folder-watcher", work));
    private volatile Set<Path> files = Set.of();
    private boolean started;

    /** For the starter's thread. */
    private @Nullable DirectoryWatcher running;

    private Set<Path> folders = Set.of();

    FolderWatcher(Path project, Runnable changed) {
        this.project = project;
        settling.setOnFinished(event -> Platform.runLater(() -> {
            if (Platform.isNestedLoopRunning()) {
                // A dialog is open, and its answer is about the files as they were when it asked.
                tellSoon();
            } else if (!starter.isShutdown()) {
                changed.run();
            }
        }));
    }

    /** Tells of a change once things have been quiet for a moment. */
    void tellSoon() {
        if (!starter.isShutdown()) {
            settling.playFromStart();
        }
    }

    /** Watches the project's folder, and these files wherever they lie. */
    void watch(List<Path> paths) {
        Set<Path> latest = Set.copyOf(paths);
        if ((!started || !latest.equals(files)) && !starter.isShutdown()) {
            started = true;
            files = latest;
            starter.execute(this::restart);
        }
    }

    private void restart() {
        Set<Path> wanted = Stream.concat(Stream.of(project), files.stream().map(FolderWatcher::folderOf))
                .filter(Files::isDirectory)
                .map(ProjectFiles::realPath)
                .collect(Collectors.toSet());
        if (wanted.equals(folders)) {
            return;
        }
        stop();
        folders = wanted;
        Path top = ProjectFiles.realPath(project);
        try {
            running = DirectoryWatcher.builder()
                    .paths(wanted.stream()
                            .filter(folder -> folder.equals(top) || !folder.startsWith(top) || isHiddenIn(top, folder))
                            .toList())
                    .fileHashing(false)
                    .fileTreeVisitor((folder, onFolder, onFile) -> visit(top, folder, onFolder))
                    .listener(this::heard)
                    .build();
            var unused = running.watchAsync(
                    work -> Threads.daemon("wits-folder-watcher", work).start());
        } catch (IOException noWatcherToBeHad) {
            // Changes are still taken in whenever the window gains the focus.
        }
        // Whatever happened while nothing was watching.
        Platform.runLater(this::tellSoon);
    }

    /** Goes deeper only inside the project, and not into such as {@code .git}. */
    private void visit(Path top, Path folder, FileTreeVisitor.Callback onFolder) throws IOException {
        boolean inside = folder.startsWith(top) && !isHiddenIn(top, folder);
        if (inside || files.stream().map(FolderWatcher::folderOf).anyMatch(folder::equals)) {
            onFolder.call(folder);
        }
        File[] children = inside ? folder.toFile().listFiles() : null;
        for (File child : children == null ? new File[0] : children) {
            if (Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS) && child.canRead()) {
                visit(top, child.toPath(), onFolder);
            }
        }
    }

    private static boolean isHiddenIn(Path top, Path folder) {
        return StreamSupport.stream(top.relativize(folder).spliterator(), false)
                .anyMatch(name -> name.toString().startsWith("."));
    }

    private void heard(DirectoryChangeEvent event) {
        Path path = event.path();
        if (path == null
                || event.isDirectory()
                || MeshReader.isMesh(path)
                || path.toString().toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION)
                || files.stream().anyMatch(file -> Objects.equals(file.getFileName(), path.getFileName()))) {
            Platform.runLater(this::tellSoon);
        }
    }

    private static Path folderOf(Path file) {
        return ProjectFiles.realPath(requireNonNull(ProjectFiles.realPath(file).getParent()));
    }

    private void stop() {
        try {
            if (running != null) {
                running.close();
            }
        } catch (IOException e) {
            // Its thread is a daemon, and what it hears does no harm.
        }
    }

    @Override
    public void close() {
        if (!starter.isShutdown()) {
            starter.execute(this::stop);
            starter.shutdown();
        }
    }
}
