package dev.wits.runtime;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One mind: a behaviour, its variables and its place in that behaviour. Use it on its simulation's thread. */
public interface Agent {
    /** Returns the simulation that it was spawned in. */
    Simulation simulation();

    /** Returns the entity that it drives, which variables can hold. */
    Entity entity();

    /** Returns its entity's name. */
    default String name() {
        return entity().name();
    }

    /** Returns its entity's body, as the game's own class. */
    default <T> T body(Class<T> type) {
        Body body = entity().body();
        if (!type.isInstance(body)) {
            throw new FaultException(
                    "this needs an agent whose body is a " + type.getSimpleName() + "; spawn it with one");
        }
        return type.cast(body);
    }

    /** Returns its simulation's world, as the game's own class. */
    default <T> T world(Class<T> type) {
        return type.cast(simulation().world());
    }

    /** Returns the name of the behaviour that it runs. */
    String behavior();

    /** Returns the result of its latest tick, which is {@link Status#RUNNING} before the first. */
    Status status();

    /**
     * Tells whether a state of this name is active in any machine that it is running, at any depth. When its own machine
     * has ended, it stays in the final state. This allocates nothing.
     */
    boolean isIn(String state);

    /** Tells whether a node with this label, or an action or control of this type in any letter case, is running. This allocates nothing. */
    boolean isRunning(String node);

    /** Returns the names of the states that it {@link #isIn}, outer before inner. */
    List<String> activeStates();

    /** Returns its running nodes, active states and chosen options, each followed by those inside it. */
    List<ActiveNode> activeNodes();

    /** Returns a variable or a parameter of its behaviour as a {@code Log} would show it, if it has one of that name. */
    Optional<String> show(String variable);

    /** Returns the seconds between its latest two ticks. */
    double deltaTime();

    /** Draws from its own seeded stream: at least 0 and less than 1. */
    double random();

    /**
     * Returns {@link Status#FAILURE} for the action at work to return, and gives a debugger the reason to show.
     *
     * @param reason a sentence without its full stop, such as "The door is locked"
     */
    Status fail(String reason);

    /**
     * Puts an event in its inbox, for its next tick. Any thread may call it. A name that no file and no code knows is
     * reported as a {@link Fault}, once.
     *
     * @throws IllegalStateException if 1,024 events from other threads are already waiting for it
     */
    EventData send(String event);

    /**
     * Gives it one turn in so many seconds, in place of its behaviour's {@code ThinkEvery}. With 0 it has one in every
     * tick. Its next turn may come sooner, so that such agents are spread over the ticks.
     */
    void tickEvery(double seconds);

    /** Stops it from ticking, without aborting anything. Its timers run on. */
    void sleep();

    /** Lets it tick again after {@link #sleep}. The time that it slept is not in its next {@link #deltaTime}. */
    void wake();

    /** Returns whether it has been put to {@link #sleep}, and not woken since. */
    boolean isAsleep();

    /**
     * Aborts what it runs and starts a behaviour, which may be the same one, afresh. Blackboard variables that both
     * have keep their values. During a tick, this happens after the tick.
     *
     * @throws IllegalArgumentException if there is no such behaviour, or it has a required parameter; then nothing changes
     */
    void swap(String behavior);

    /** Does the same with arguments, which are given and checked as for {@link Simulation#spawn(String, Entity, Map)}. */
    void swap(String behavior, Map<String, ?> arguments);

    /** Aborts what it runs and removes it, with its entity. During a tick, this happens after the tick. */
    default void despawn() {
        simulation().remove(entity());
    }

    /** Saves it, between ticks, without the variables of its team and the world. See {@link Simulation#restore}. */
    byte[] save();

    /** Changes a Bool. */
    default void set(BoolKey key, boolean value) {
        key.set(this, value);
    }

    /** Changes an Int. */
    default void set(IntKey key, int value) {
        key.set(this, value);
    }

    /** Changes a Float, or a Duration in seconds. The value must be finite. */
    default void set(FloatKey key, double value) {
        key.set(this, value);
    }

    /** Changes a String, or a Behavior by name. */
    default void set(StringKey key, String value) {
        key.set(this, value);
    }

    /** Makes a Target follow an entity, or clears it. */
    default void set(TargetKey key, @Nullable Entity value) {
        key.set(this, value);
    }

    /** Makes a variable hold one of the game's objects, or clears it. */
    default <T> void set(ObjectKey<T> key, @Nullable T value) {
        key.set(this, value);
    }

    /** Changes a list. */
    default void set(ListKey key, List<?> items) {
        key.set(this, items);
    }
}
