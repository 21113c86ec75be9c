package dev.wits.runtime;

/**
 * Something that the game's agents can do. One object serves every agent at its node, on any thread, so keep what
 * varies in the state that {@link Setup} hands out. If a method throws, the node fails and the game goes on.
 */
@FunctionalInterface
public interface Action {
    /** Called before the first {@link #tick}, in the same tick. */
    default void start(Agent agent) {}

    /** Does one tick's work, which is {@link Agent#deltaTime} seconds of it. {@link Status#RUNNING} asks for another. */
    Status tick(Agent agent);

    /**
     * Called when an agent is restored while this runs, in place of {@link #start}. Its {@code intState} and
     * {@code floatState} are as they were saved, as is an {@code objectState} that is {@link Saveable}; any other is new. Return true to go on from there;
     * otherwise it starts again on the next tick, and {@link Simulation#restore} lists it. An {@link ActionType} with
     * neither this method nor {@code start} goes on by itself, if all its {@link PerAgent} state is saved.
     */
    default boolean resume(Agent agent) {
        return false;
    }

    /**
     * Called when an agent goes on with this action through a reload, on the object that was made for the new files. The
     * old object's handles no longer work, which matters only if the action has passed one on.
     */
    default void reloaded(Agent agent) {}

    /** Called exactly once for each {@link #start}. */
    default void stop(Agent agent, Ending ending) {}
}
