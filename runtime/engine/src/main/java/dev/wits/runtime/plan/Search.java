package dev.wits.runtime.plan;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What one search has to work with, and what it has found. */
final class Search {
    final LiveAgent agent;
    final Planner planner;
    final Trail trail;
    final int budget;
    final FaultException overBudget;

    /** What is left of the running plan, from its current step. */
    final List<Entry> running;

    final List<Entry> plan = new ArrayList<>();

    private final List<Entry> previous;
    private final List<Entry> failed;
    private int spent;

    Search(
            LiveAgent agent,
            Planner planner,
            List<Entry> previous,
            int position,
            List<Entry> failed,
            int budget,
            FaultException overBudget) {
        this.agent = agent;
        this.planner = planner;
        this.trail = new Trail(agent);
        this.previous = previous;
        this.running = previous.subList(position, previous.size());
        this.failed = failed;
        this.budget = budget;
        this.overBudget = overBudget;
    }

    /** Counts one try of an HTN planner. Past the budget it throws, which fails the planner and reports why. */
    void spend() {
        if (++spent > budget) {
            throw overBudget;
        }
    }

    /** Tells whether it has found the whole of the running plan again. */
    boolean isRepeat() {
        return !running.isEmpty()
                && plan.size() == previous.size()
                && IntStream.range(0, plan.size()).allMatch(i -> planner.arguments.same(plan.get(i), previous.get(i)));
    }

    boolean failedLately(Entry entry) {
        return !failed.isEmpty() && failed.stream().anyMatch(old -> planner.arguments.same(old, entry));
    }
}
