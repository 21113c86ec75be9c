package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Status;
import java.util.List;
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

    /** Returns who is to hear what comes into the ticks of an agent that it watches, or null. */
    default @Nullable Witness witness(LiveAgent agent) {
        return null;
    }

    /** An entity has been removed. */
    default void removed(LiveEntity entity) {}

    /** A node's guards hold, and it counts as running, but has done nothing yet. */
    default void starting(LiveAgent agent, Task node) {}

    /** A node is about to do one tick's work. Returns null, or the success or failure that is to take its place. */
    default @Nullable Status ticking(LiveAgent agent, Task node) {
        return null;
    }

    /** A node has finished one tick. */
    default void ticked(LiveAgent agent, Task node, Status status) {}

    /** A node's guard was false. */
    default void refused(LiveAgent agent, Task node) {}

    default void aborted(LiveAgent agent, Task node) {}

    /** An attribute holds back a node, a transition or an option: its When, While, After or Cooldown. */
    default void heldBack(LiveAgent agent, Site site, String attribute) {}

    /** The game's code has given the reason why the node that is at work is about to fail. */
    default void excused(LiveAgent agent, String reason) {}

    /** Something of an element has had a fault. This is told every time, though a fault is reported only once. */
    default void tripped(LiveAgent agent, CompiledNode element, Throwable thrown) {}

    /** A machine has entered a state, which has this number in its chart. */
    default void entered(LiveAgent agent, Site state, int index) {}

    /** A state has been left, or an option or a part of a plan has ended. */
    default void left(LiveAgent agent, Site part) {}

    /** A transition is about to fire, or an option or a part of a plan to start. */
    default void taking(LiveAgent agent, Site part) {}

    /** A picker is about to filter and score its candidates. */
    default void gathering(LiveAgent agent, Site picker) {}

    /** A picker has taken one of its candidates. The spot must not be kept. */
    default void picked(LiveAgent agent, CompiledNode picker, Spot winner) {}

    /** A utility selector is about to score its options. */
    default void deciding(LiveAgent agent, Task selector) {}

    /** A consideration has turned its input into a score, for the choice that is {@link #weighed} next. */
    default void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {}

    /** The score that has just been reported has multiplied the choice's, been added to it, or raised its rank. */
    default void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {}

    /** A candidate has failed a filter. The spot must not be kept. */
    default void ruledOut(LiveAgent agent, CompiledNode filter, Spot candidate) {}

    /** One of a ballot's choices is about to be taken. The ballot must not be kept. */
    default void choosing(LiveAgent agent, Ballot ballot, boolean weighted, double cutoff) {}

    /** An option, or a picker's candidate, has its whole score. The spot must not be kept. */
    default void weighed(LiveAgent agent, CompiledNode owner, @Nullable Spot candidate, double score, double rank) {}

    /** A utility selector is starting an option, or has decided to keep it. The spot must not be kept. */
    default void chose(LiveAgent agent, Site option, @Nullable Spot candidate) {}

    /** A planner is about to search. Until it has, {@link LiveSimulation#isImagining} is true. */
    default void planning(LiveAgent agent, Task planner) {}

    /** A planner has passed over one of its parts, or has failed itself, because of a node. */
    default void rejected(LiveAgent agent, Site part, Site culprit, Rejection why) {}

    /** A variable has a new value. */
    default void changed(LiveAgent agent, Cell variable) {}

    /** An event has been put in the agent's outbox. Unless it is cancelled, {@link #sent} follows when it is due. */
    default void scheduled(LiveAgent agent, Event event) {}

    default void sent(LiveAgent agent, Event event) {}

    /** A {@code Breakpoint}, or a {@code Trap} that is false, asks to stop. Returns whether the game was stopped. */
    default boolean halt(LiveAgent agent, Task node) {
        return false;
    }

    default void logged(LiveAgent agent, String message) {}

    default void faulted(Fault fault) {}

    /** The simulation has moved to other files. Each note names something that did not carry over. */
    default void reloaded(List<String> notes) {}

    /** A tick is about to advance the clock. */
    default void beforeTick() {}

    /** A tick has ended, and the spawns, despawns and swaps that it asked for have happened. */
    default void afterTick() {}
}
