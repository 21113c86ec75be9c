package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import org.jspecify.annotations.Nullable;

/** Watches an agent's utility selectors and pickers score their choices. */
public interface ScoringObserver extends Observer {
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
}
