package dev.wits.runtime;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A group of agents with one clock. Use each simulation on one thread; the same inputs give the same results. */
public interface Simulation {
    /** Returns the world that it was started with. */
    World world();

    /** Returns the axis that its project says is up. */
    Up up();

    /** Returns how many of the game's units make a metre, as its project says. */
    double unitsPerMetre();

    /** Adds one of the game's objects, so that variables can hold it. If it is here already, this returns its entity. */
    Entity add(Body body);

    /** Returns the entities, with or without agents, in the order that they were added. */
    List<Entity> entities();

    /** Returns the entity of a body, or null if that has not been added or has been removed. */
    @Nullable
    Entity entityOf(Body body);

    /** Removes an entity, and despawns its agent. During a tick, this happens after the tick. */
    void remove(Entity entity);

    /**
     * Gives an entity a behaviour, or an archetype, by name. An agent that is spawned during a tick first runs in the next one.
     *
     * @throws IllegalArgumentException if there is no such behaviour, it has a required parameter, or the entity is
     *     gone or has an agent
     * @throws LoadException if the behaviour, which is linked on its first use, cannot be
     */
    Agent spawn(String behavior, Entity entity);

    /** Adds a body, unless it is here, and gives it a behaviour. */
    default Agent spawn(String behavior, Body body) {
        return spawn(behavior, body, Map.of());
    }

    /**
     * Spawns an agent with arguments for its behaviour's parameters, which win over an archetype's. Each is a Boolean, a
     * number, a {@link java.time.Duration}, a String, an enum's constant, a {@link Vector}, an entity or its body, one of
     * the game's own objects, or a list of those.
     *
     * @throws IllegalArgumentException also if a name is unknown, a value does not fit, or a required one is missing; then
     *     nothing changes
     */
    Agent spawn(String behavior, Entity entity, Map<String, ?> arguments);

    /** Does the same for a body, which it adds unless it is here. */
    Agent spawn(String behavior, Body body, Map<String, ?> arguments);

    /** Spawns an agent with no body of the game's. */
    Agent spawn(String behavior);

    /** Chooses the variant, such as a difficulty, of archetypes that are spawned from now on; "" is none. */
    void useVariant(String variant);

    /** Returns the agents in the order that they tick, which is the order they were spawned in. */
    List<Agent> agents();

    /** Advances the clock by so many seconds, then ticks every agent that is due, as far as the {@link #budget} allows. */
    void tick(double deltaSeconds);

    /** Returns the cap on each tick, which has no limit until the game gives it one. */
    FrameBudget budget();

    /** Returns how many ticks have begun. */
    long ticks();

    /** Returns the clock, in seconds. */
    double time();

    /** Listens to {@code Log} nodes. Until something does, they go to the {@link System.Logger} "dev.wits". */
    void onLog(BiConsumer<Agent, String> listener);

    /** Listens to faults, each of which is reported once. Until something does, they go where the log does. */
    void onFault(Consumer<Fault> listener);

    /**
     * Starts a digest of every node's result and every change of a variable. Runs that behave alike have the same
     * digest, so it can check that a game is deterministic. Start it before the first tick.
     */
    Trace startTrace();

    /** Saves the clock, the shared variables, every agent and what is {@link Saveable}, between ticks. The game saves its own bodies. */
    byte[] save();

    /**
     * Restores a saved simulation into this one, which must be new. The files may have changed since.
     *
     * @return a line for each thing that did not carry over
     * @throws IllegalArgumentException if the bytes are not a simulation's save; start with a new one after that
     */
    List<String> restore(byte[] save, Bodies bodies);

    /**
     * Restores a saved agent on to an entity that has none. The entities that it knew are found by name.
     *
     * @return a line for each thing that did not carry over
     * @throws IllegalArgumentException if the bytes are not an agent's save; then nothing changes
     */
    List<String> restore(byte[] save, Entity entity);

    /** Finds the game's bodies for the entities of a save. */
    @FunctionalInterface
    interface Bodies {
        /** Returns the body that had this {@link Entity#id} and {@link Body#name}, or null to leave it out. Names need not be unique, and a body is taken only once. */
        @Nullable
        Body bodyOf(long id, String name);
    }

    /** A digest of what a simulation has done. */
    interface Trace {
        /** Returns the digest so far, as 16 hexadecimal digits. */
        String hash();
    }
}
