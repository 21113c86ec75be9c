package dev.wits.runtime.engine.observe;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.MutableTarget;
import org.jspecify.annotations.Nullable;

/** Watches an agent's utility selectors and pickers score their choices. */
public interface ScoringObserver extends Observer {
    /** A picker is about to filter and score its candidates, or a {@code First} to try its targets. */
    default void gathering(LiveAgent agent, NodeSite picker) {}

    /** A picker has taken one of its candidates. The spot must not be kept. */
    default void picked(LiveAgent agent, CompiledNode picker, MutableTarget winner) {}

    /** A utility selector is about to score its options. */
    default void deciding(LiveAgent agent, Task selector) {}

    /** A consideration has turned its input into a score, for the choice that is {@link #weighed} next. */
    default void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {}

    /** The score that has just been reported has multiplied the choice's, been added to it, or raised its rank. */
    default void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {}

    /**
     * A part of an {@code All}, {@code Any} or {@code Not} has the score that has just been reported, or has had a fault.
     *
     * @param outermost the consideration of the option or the picker that it counts towards
     * @param whole what holds the part, or a reference to that. It is null when a fault has reached the outermost
     */
    default void combined(
            LiveAgent agent,
            CompiledNode outermost,
            @Nullable CompiledNode whole,
            CompiledNode part,
            boolean faulted) {}

    /** A {@code First} has tried one of its targets. */
    default void tried(LiveAgent agent, CompiledNode target, boolean found) {}

    /** A candidate has failed a filter. The spot must not be kept. */
    default void ruledOut(LiveAgent agent, CompiledNode filter, MutableTarget candidate) {}

    /** One of a candidate list's choices is about to be taken. The candidate list must not be kept. */
    default void choosing(LiveAgent agent, ScoredCandidates scored, boolean weighted, double cutoff) {}

    /** An option, or a picker's candidate, has its whole score. The spot must not be kept. */
    default void weighed(
            LiveAgent agent, CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {}

    /** A utility selector is starting an option, or has decided to keep it. The spot must not be kept. */
    default void chose(LiveAgent agent, NodeSite option, @Nullable MutableTarget candidate) {}
}
