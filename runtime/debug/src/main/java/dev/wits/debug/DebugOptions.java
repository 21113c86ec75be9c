package dev.wits.debug;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link DebugServer} behaves. It never changes: each method returns a changed copy. */
public final class DebugOptions {
    final String game;
    final boolean holdFirstTick;
    final Runnable whileStopped;
    final @Nullable Path stateFolder;

    private DebugOptions(String game, boolean holdFirstTick, Runnable whileStopped, @Nullable Path stateFolder) {
        this.game = game;
        this.holdFirstTick = holdFirstTick;
        this.whileStopped = whileStopped;
        this.stateFolder = stateFolder;
    }

    /** Returns the options of a game named "Game" that runs at once. */
    public static DebugOptions defaults() {
        return new DebugOptions("Game", false, () -> {}, null);
    }

    /** Gives the name that debuggers list the game under. */
    public DebugOptions named(String name) {
        return new DebugOptions(Objects.requireNonNull(name), holdFirstTick, whileStopped, stateFolder);
    }

    /** Makes the first tick wait until a debugger has attached and said to go on. */
    public DebugOptions holdFirstTick(boolean hold) {
        return new DebugOptions(game, hold, whileStopped, stateFolder);
    }

    /**
     * Gives work to do about sixty times a second, on the game's thread, while a debugger has it stopped: pump the
     * window's events here. It must not tick or change the simulation.
     */
    public DebugOptions whileStopped(Runnable keepAlive) {
        return new DebugOptions(game, holdFirstTick, Objects.requireNonNull(keepAlive), stateFolder);
    }

    /** Announces the game in this folder instead of the user's state folder. */
    public DebugOptions stateFolder(Path folder) {
        return new DebugOptions(game, holdFirstTick, whileStopped, Objects.requireNonNull(folder));
    }
}
