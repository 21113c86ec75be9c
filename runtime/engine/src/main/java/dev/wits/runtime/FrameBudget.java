package dev.wits.runtime;

import java.util.function.LongSupplier;

/**
 * Caps what a simulation does in one tick. Thinking and planning draw on it, as do the kit's senses, path searches and
 * baking, and as the game's own code may. What does not fit is put off, and nothing for ever. At first there is no limit.
 * There is never more than one: each replaces the one before, of either kind.
 */
public interface FrameBudget {
    /** The units of work that an agent's turn counts as. One unit is about what a path search spends on a cell. */
    int TURN = 20;

    /** Allows each tick so many units of work. The same inputs still give the same results, and a save holds the limit. */
    void limitWork(int units);

    /** Allows each tick so many seconds. Results then depend on the machine, and a save does not hold the limit. */
    default void limitTime(double seconds) {
        limitTime(seconds, System::nanoTime);
    }

    /** Allows each tick so many seconds, by a clock of the game's that counts nanoseconds. */
    void limitTime(double seconds, LongSupplier clock);

    /** Takes the limit away. */
    void removeLimit();

    /** Returns whether there is a limit. */
    boolean isLimited();

    /** Returns how many agents had a turn in the latest tick. */
    int turns();

    /** Counts the agents that were due in the latest tick, and were put off. */
    int putOff();

    /**
     * Begins a frame that holds other work besides {@link Simulation#tick}, which is otherwise a frame by itself. Call
     * {@link #end} in a {@code finally}. A frame within a frame is part of it.
     *
     * @throws IllegalStateException as does a tick, if there is a limit and a frame is still open after 32 ticks
     */
    void begin();

    /** Gives the work that follows a share, above 0 and up to 1, of what is left of the frame. */
    void allow(double share);

    /**
     * Returns the units that the work at hand may do before it asks again, which is 0 once its share is spent. Without a
     * limit, and outside a frame, it is {@link Integer#MAX_VALUE}.
     */
    int left();

    /** Counts units of work that have been done. Under a limit of time, only the clock counts. */
    void spend(int units);

    /** Ends a frame. Time that passes between the last question and this is set aside in the frames that follow. */
    void end();
}
