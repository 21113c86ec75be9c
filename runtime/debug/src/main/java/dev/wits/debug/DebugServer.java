package dev.wits.debug;

import dev.wits.debug.net.DebugListener;
import dev.wits.debug.session.SessionStarter;
import dev.wits.protocol.Announcements;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.compiler.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Lets a debugger on this machine watch, stop and change a simulation. It listens on a loopback port, demands a random token,
 * and announces both in a file that only this user can read.
 *
 * <p>The game is served from inside {@link Simulation#tick}, and a stop is that call not returning yet. A game that
 * measures its ticks by the wall clock should therefore cap each step, or the stop will count as game time.
 */
public final class DebugServer implements AutoCloseable {
    private final DebugListener gate;
    private final SessionStarter sessions;

    private DebugServer(DebugListener listener, SessionStarter sessions) {
        this.gate = listener;
        this.sessions = sessions;
    }

    /** Starts a server with the default options. */
    public static DebugServer start(Simulation simulation) {
        return start(simulation, DebugOptions.defaults());
    }

    /**
     * Starts a server. Call it on the simulation's thread, between ticks.
     *
     * @throws dev.wits.runtime.LoadException if the game runs a bundle that was exported without its sources
     * @throws UncheckedIOException if no port can be opened, or the state folder cannot be written
     */
    public static DebugServer start(Simulation simulation, DebugOptions options) {
        if (!(simulation instanceof LiveSimulation live)) {
            throw new IllegalArgumentException("Only a simulation that a Library made can be debugged");
        }
        // A debugger shows the behaviour files, so a bundle without them is refused now, and not when one attaches.
        Compilation sources = SourceProgram.sourcesOf(live.programs());
        Path stateFolder = Objects.requireNonNullElseGet(options.stateFolder, Announcements::stateFolder);
        try {
            DebugListener listener = DebugListener.open(options.game, options.address, Announcements.in(stateFolder));
            SessionStarter sessions = new SessionStarter(
                    live, sources, listener, options.holdFirstTick, options.whileStopped, options.controls.hooks);
            live.observers().add(sessions);
            return new DebugServer(listener, sessions);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "The debug server cannot start on " + options.address + " (" + failure
                            + "). It needs a free port, and to write in " + stateFolder
                            + "; WITS_STATE_DIR can name another folder.",
                    failure);
        }
    }

    /**
     * Answers the debugger without ticking, for a game that is paused or has long to wait for its next tick. Call it on
     * the simulation's thread, between ticks. If the debugger stops the game, it returns only when that goes on.
     */
    public void serve() {
        sessions.serve();
    }

    /** Returns the port that it listens on. */
    public int port() {
        return gate.port();
    }

    /** Detaches any debugger and stops listening; a stopped game runs on. Any thread may call it. */
    @Override
    public void close() {
        gate.close();
    }
}
