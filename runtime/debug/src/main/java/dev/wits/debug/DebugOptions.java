package dev.wits.debug;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link DebugServer} behaves. It never changes: each method returns a changed copy. */
public final class DebugOptions {
    final String game;
    final boolean holdFirstTick;
    final Runnable whileStopped;
    final @Nullable Path stateFolder;
    final InetSocketAddress address;
    final GameControls controls;

    private DebugOptions(
            String game,
            boolean holdFirstTick,
            Runnable whileStopped,
            @Nullable Path stateFolder,
            InetSocketAddress address,
            GameControls controls) {
        this.controls = controls;
        this.address = address;
        this.game = game;
        this.holdFirstTick = holdFirstTick;
        this.whileStopped = whileStopped;
        this.stateFolder = stateFolder;
    }

    /** Returns the options of a game named "Game" that runs at once. */
    public static DebugOptions defaults() {
        return new DebugOptions(
                "Game",
                false,
                () -> {},
                null,
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                new GameControls());
    }

    /** Gives the name that debuggers list the game under. */
    public DebugOptions named(String name) {
        return new DebugOptions(
                Objects.requireNonNull(name), holdFirstTick, whileStopped, stateFolder, address, controls);
    }

    /** Makes the first tick wait until a debugger has attached and said to go on. */
    public DebugOptions holdFirstTick(boolean hold) {
        return new DebugOptions(game, hold, whileStopped, stateFolder, address, controls);
    }

    /**
     * Gives work to do about sixty times a second, on the game's thread, while a debugger has it stopped: pump the
     * window's events here. It must not tick or change the simulation.
     */
    public DebugOptions whileStopped(Runnable keepAlive) {
        return new DebugOptions(game, holdFirstTick, Objects.requireNonNull(keepAlive), stateFolder, address, controls);
    }

    /** Lets a debugger change the game's world, its speed and so on. */
    public DebugOptions controls(GameControls offered) {
        return new DebugOptions(
                game, holdFirstTick, whileStopped, stateFolder, address, Objects.requireNonNull(offered));
    }

    /** Announces the game in this folder instead of the user's state folder. */
    public DebugOptions stateFolder(Path folder) {
        return new DebugOptions(game, holdFirstTick, whileStopped, Objects.requireNonNull(folder), address, controls);
    }

    /**
     * Listens here instead of on a free loopback port. The traffic, token included, is not encrypted, and the token lets
     * its holder run code in the game, so prefer a tunnel to an address that other machines can reach.
     */
    public DebugOptions listenOn(InetSocketAddress place) {
        if (place.isUnresolved()) {
            throw new IllegalArgumentException("There is no address for " + place.getHostString());
        }
        return new DebugOptions(game, holdFirstTick, whileStopped, stateFolder, place, controls);
    }
}
