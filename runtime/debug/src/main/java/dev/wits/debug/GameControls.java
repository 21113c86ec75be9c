package dev.wits.debug;

import dev.wits.debug.session.GameHooks;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Vector;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/**
 * What a game lets a debugger do to its world. It offers each thing by giving the code for it, before the server starts.
 *
 * <p>That code runs on the simulation's thread: between ticks or, at a breakpoint, in the middle of one, where it may do
 * what an action may. To refuse, it throws an {@link IllegalArgumentException} whose message is a sentence for the
 * designer. Places and lengths are along the game's axes and in its unit. The height of a place is only about right, so
 * look for the floor near it.
 */
public final class GameControls {
    final GameHooks hooks = new GameHooks();

    /** Starts with nothing on offer. */
    public GameControls() {}

    /** Offers to put a body at a place. */
    public GameControls move(BiConsumer<Entity, Vector> move) {
        hooks.move = move;
        return this;
    }

    /** Offers to bring in a body of one of some kinds, which are asked for again after each reload. */
    public GameControls spawn(Supplier<List<String>> kinds, BiFunction<String, Vector, Entity> spawn) {
        hooks.kinds = kinds;
        hooks.spawn = spawn;
        return this;
    }

    /** Offers to take a body out of the game. */
    public GameControls remove(Consumer<Entity> remove) {
        hooks.remove = remove;
        return this;
    }

    /** Offers to take some points of a body's health. */
    public GameControls hurt(ObjDoubleConsumer<Entity> hurt) {
        hooks.hurt = hurt;
        return this;
    }

    /** Offers to make a noise at a place, which is heard within a radius. */
    public GameControls noise(ObjDoubleConsumer<Vector> noise) {
        hooks.noise = noise;
        return this;
    }

    /** Offers to set an entity property. By its type the value is a Boolean, an Integer, a Double, a String, a {@link Vector} or an {@link Entity}. */
    public GameControls property(String name, BiConsumer<Entity, Object> set) {
        hooks.properties.put(name, set);
        return this;
    }

    /**
     * Offers to walk a body in a direction along the ground, until the next call for it. The direction is 1 long, or 0 to
     * stand, as it is in the first call and the last. The debugger rests the body's behaviour meanwhile.
     */
    public GameControls steer(BiConsumer<Entity, Vector> steer) {
        hooks.steer = steer;
        return this;
    }

    /** Offers to run so many times as fast: from 0.1 to a million, which means as fast as it can. */
    public GameControls speed(DoubleConsumer speed) {
        hooks.speed = speed;
        return this;
    }

    /**
     * Offers to start over without ending the process. Once the tick has ended, the game must close its server, and start
     * another for the new simulation with {@link DebugOptions#holdFirstTick}.
     */
    public GameControls restart(Runnable restart) {
        hooks.restart = restart;
        return this;
    }

    /**
     * Offers to follow a reload that has changed the scenario's entities, markers or regions. It is given the names of the
     * entities that were added, changed or deleted; see {@link dev.wits.runtime.Scenario#current}. Without it, or if it
     * refuses, the designer is told to restart.
     */
    public GameControls scenario(Consumer<Set<String>> follow) {
        hooks.scenario = follow;
        return this;
    }

    /** Does as {@link #scenario} for the level's file, if a reload finds that it has changed on disk. */
    public GameControls level(Consumer<Path> follow) {
        hooks.level = follow;
        return this;
    }
}
