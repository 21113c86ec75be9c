package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What one search has to work with, and what it has found. */
public final class SearchContext {
    public final LiveAgent agent;
    public final Planner planner;
    public final UndoLog undoLog;

    /** What is left of the running plan, from its current step. */
    public final List<PlanEntry> running;

    public final List<PlanEntry> plan = new ArrayList<>();

    private final List<PlanEntry> previous;
    private final List<PlanEntry> failed;
    private int spent;

    SearchContext(LiveAgent agent, Planner planner, List<PlanEntry> previous, int position, List<PlanEntry> failed) {
        this.agent = agent;
        this.planner = planner;
        this.undoLog = new UndoLog(agent);
        this.previous = previous;
        this.running = previous.subList(position, previous.size());
        this.failed = failed;
    }

    /** Counts one try of an HTN planner. Past the budget it throws, which fails the planner and reports why. */
    public void spend() {
        if (++spent > planner.budget) {
            throw planner.overBudget;
        }
    }

    /** Tells whether it has found the whole of the running plan again. */
    public boolean isRepeat() {
        return !running.isEmpty()
                && plan.size() == previous.size()
                && IntStream.range(0, plan.size()).allMatch(i -> planner.arguments.same(plan.get(i), previous.get(i)));
    }

    public boolean failedLately(PlanEntry entry) {
        return !failed.isEmpty() && failed.stream().anyMatch(old -> planner.arguments.same(old, entry));
    }
}
