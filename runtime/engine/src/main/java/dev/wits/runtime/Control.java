package dev.wits.runtime;

/** A composite or decorator of the game's own. It is shared as an {@link Action} is. */
@FunctionalInterface
public interface Control {
    /** Called before the first {@link #tick}, in the same tick. */
    default void start(Agent agent) {}

    /** Ticks any of the children. Those still running when it ends are aborted for it. */
    Status tick(Agent agent, Children children);

    /** As {@link Action#resume}. If it starts again, so do its children. */
    default boolean resume(Agent agent) {
        return false;
    }

    /** Called exactly once for each {@link #start}. */
    default void stop(Agent agent, Ending ending) {}

    /** A control's children, counted from 0. */
    interface Children {
        /** Returns how many there are, without any that are disabled. */
        int size();

        /** Ticks a child, starting it if it is not running. */
        Status tick(Agent agent, int child);

        /** Tells whether a child has started and not yet ended. */
        boolean isRunning(Agent agent, int child);

        /** Aborts a child if it is running. */
        void abort(Agent agent, int child);
    }
}
