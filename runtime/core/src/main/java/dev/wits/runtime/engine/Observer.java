package dev.wits.runtime.engine;

import dev.wits.runtime.Fault;
import dev.wits.runtime.Status;
import dev.wits.schema.project.Reading;
import dev.wits.schema.xml.Element;
import org.jspecify.annotations.Nullable;

/**
 * Watches a simulation: the hooks of debuggers, tests and traces. Every method is called on the simulation's thread,
 * and one that blocks stops the game there.
 */
public interface Observer {
    /**
     * Returns whether it wants {@link #starting} through {@link #sent} for an agent. Agents that nobody watches cost
     * nothing. When the answer changes, call {@link Observers#refresh}.
     */
    default boolean watches(LiveAgent agent) {
        return true;
    }

    /** A node's guards hold, and it counts as running, but has done nothing yet. */
    default void starting(LiveAgent agent, Task node) {}

    /** A node has finished one tick. */
    default void ticked(LiveAgent agent, Task node, Status status) {}

    /** A node's guard was false. */
    default void refused(LiveAgent agent, Task node) {}

    default void aborted(LiveAgent agent, Task node) {}

    /** A machine has entered a state, which has this number in its chart. */
    default void entered(LiveAgent agent, Element state, int index) {}

    /** A utility selector is about to score its options. */
    default void deciding(LiveAgent agent, Task selector) {}

    /** A consideration has turned its input into a score, for the choice that is {@link #weighed} next. */
    default void scored(LiveAgent agent, Element consideration, double input, double share, double score) {}

    /** The score that has just been reported has multiplied the choice's, been added to it, or raised its rank. */
    default void joined(LiveAgent agent, Element consideration, Reading.Use use, double amount) {}

    /** A candidate has failed a filter. The spot must not be kept. */
    default void ruledOut(LiveAgent agent, Element filter, Spot candidate) {}

    /** One of a ballot's choices is about to be taken. The ballot must not be kept. */
    default void choosing(LiveAgent agent, Ballot ballot, boolean weighted, double cutoff) {}

    /** An option, or a picker's candidate, has its whole score. The spot must not be kept. */
    default void weighed(LiveAgent agent, Element owner, @Nullable Spot candidate, double score) {}

    /** A utility selector has started an option, or decided to keep it. */
    default void chose(LiveAgent agent, Element option) {}

    /** A variable has a new value. */
    default void changed(LiveAgent agent, Cell variable) {}

    default void sent(LiveAgent agent, Event event) {}

    /** A {@code Breakpoint}, or a {@code Trap} that is false, asks to stop. Returns whether the game was stopped. */
    default boolean halt(LiveAgent agent, Task node) {
        return false;
    }

    default void logged(LiveAgent agent, String message) {}

    default void faulted(Fault fault) {}

    /** A tick is about to advance the clock. */
    default void beforeTick() {}

    /** A tick has ended, and the spawns, despawns and swaps that it asked for have happened. */
    default void afterTick() {}
}
