package dev.wits.runtime.plan;

import dev.wits.runtime.plan.Planner.Verdict;
import java.util.Map;

/** One search for a plan, which the frame's budget may spread over several of its agent's turns. */
public interface Search {
    /** Goes on until it has a verdict or {@link SearchContext#mustPause}, and leaves any new plan in its context. */
    Verdict advance();

    /** Writes what {@link Planner#restoreSearch} reads. */
    void save(Map<String, Object> saved, SearchWriter writer);
}
