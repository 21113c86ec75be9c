package dev.wits.editor.debug.game;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * A history that is ready to be shown without its game. Making one is slow, so keep that off the JavaFX thread.
 *
 * @param file the recording that it was read from, if it was
 * @param damage what was wrong with that file's end, as a sentence, or ""
 */
public record LoadedRecording(GameHistory history, Optional<Path> file, String damage, List<LogLine> log) {
    /**
     * Reads a recording.
     *
     * @throws IOException with words for the user
     */
    public static LoadedRecording read(Path file) throws IOException {
        Recording recording = Recording.read(file);
        return of(recording.history(), Optional.of(file.toAbsolutePath().normalize()), recording.damage());
    }

    /** Makes one from what a history has so far, which its game may go on adding to. */
    public static LoadedRecording copyOf(GameHistory original) throws IOException {
        GameHistory history = new GameHistory();
        try {
            original.replay().forEach(history::add);
        } catch (UncheckedIOException dropped) {
            throw dropped.getCause();
        }
        return of(history, Optional.empty(), history.trouble());
    }

    private static LoadedRecording of(GameHistory history, Optional<Path> file, String damage) {
        history.latest().version().index();
        Deque<LogLine> log = new ArrayDeque<>();
        history.notes(0, Long.MAX_VALUE).forEach(note -> {
            log.addAll(LogLine.of(note.report()));
            while (log.size() > LogLine.MOST) {
                log.removeFirst();
            }
        });
        return new LoadedRecording(history, file, damage, List.copyOf(log));
    }

    public GameState.Stretch ticks() {
        return new GameState.Stretch(history.firstTick(), history.latest().tick());
    }

    /** Returns what to call it. */
    public String title() {
        return file.map(path -> String.valueOf(path.getFileName())).orElseGet(history::game);
    }
}
