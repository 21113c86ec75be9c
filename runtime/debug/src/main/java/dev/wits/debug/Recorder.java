package dev.wits.debug;

import dev.wits.debug.session.TouchObserver;
import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.BadMessage;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.Report;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LiveSimulation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a simulation does to a file that the editor can open, with or without the game and its project. Each tick
 * is on disk when it ends, so a crash loses nothing before it. It needs no {@link DebugServer}.
 */
public final class Recorder implements AutoCloseable {
    private final Path file;
    private final OutputStream out;
    private final Reporter reporter;
    private final LiveSimulation simulation;
    private final TouchObserver touches = new TouchObserver(this::record);
    private @Nullable IOException failure;
    private boolean closed;

    private Recorder(LiveSimulation simulation, Path file, OutputStream out, String game) {
        this.file = file;
        this.out = out;
        this.simulation = simulation;
        this.reporter = Reporter.toRecording(simulation, this::write);
        write(new Report.Welcome(
                MessageCodec.VERSION, game, ProcessHandle.current().pid()));
        reporter.sendFrame();
        simulation.observers().add(touches);
    }

    private void record(Report.Touched touch) {
        write(touch);
        reporter.sendFrame();
    }

    /**
     * Starts recording into a file, which is replaced. Call it on the simulation's thread, between ticks.
     *
     * @param game the game's name, for people
     * @throws UncheckedIOException if the file cannot be written
     */
    public static Recorder start(Simulation simulation, Path file, String game) {
        if (!(simulation instanceof LiveSimulation live)) {
            throw new IllegalArgumentException("Only a simulation that a Library made can be recorded");
        }
        try {
            Files.createDirectories(
                    Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file));
            return new Recorder(live, file, Recording.create(file), game);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /** A full disk ends the recording, and not the game. */
    private void write(Report report) {
        try {
            if (failure == null) {
                MessageCodec.REPORTS.writeReadable(out, report);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    /**
     * Ends the recording. Call it on the simulation's thread.
     *
     * @throws UncheckedIOException if some of it could not be written; what came before can still be opened
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        simulation.observers().remove(touches);
        reporter.stop();
        try {
            out.close();
        } catch (IOException e) {
            failure = Objects.requireNonNullElse(failure, e);
        }
        if (failure != null) {
            throw cannotWrite(file, failure);
        }
    }

    private static UncheckedIOException cannotWrite(Path file, IOException cause) {
        String remedy = cause instanceof BadMessage ? "record a smaller game" : "check its permissions and the disk";
        return new UncheckedIOException("cannot write " + file + " (" + cause.getMessage() + "); " + remedy, cause);
    }
}
