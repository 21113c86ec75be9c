package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveBudget;
import dev.wits.runtime.engine.ScriptedChoices;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What one search has to work with, and what it has found. */
public final class SearchContext {
    /** The units of the frame's budget that trying one thing counts as. */
    private static final int TRY = 5;

    /** The tries that a search gets in a turn, whatever is left of the frame, before it asks for as many more. */
    private static final int TRIES_AT_ONCE = 40;

    /** The part of what is left of the frame that one search may take, so that other agents get their turns. */
    private static final double SHARE = 0.25;

    private static final long NOT_YET = -1;

    public final LiveAgent agent;
    public final Planner planner;
    public final UndoLog undoLog;

    /** What is left of the running plan, from its current step. */
    public final List<PlanEntry> running;

    public final List<PlanEntry> plan = new ArrayList<>();

    private final List<PlanEntry> previous;
    private final List<PlanEntry> failed;
    private int spent;

    // These two are about the agent's present turn.
    private int triesUnasked;
    private long pauseAt;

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

    void beginTurn() {
        triesUnasked = 0;
        pauseAt = NOT_YET;
    }

    /** Counts work against the frame's budget. */
    public void worked(int tries) {
        triesUnasked += tries;
        agent.simulation().budget().spend(TRY * tries);
    }

    /** Tells whether the search has had its share of this frame. A recording notes the answer, and a test may give it. */
    public boolean mustPause() {
        if (triesUnasked < TRIES_AT_ONCE) {
            return false;
        }
        triesUnasked = 0;
        return !(agent.isOverheard() ? agent.ask(Source.WORLD, "KeepPlanning", this::mayGoOn) : mayGoOn());
    }

    private boolean mayGoOn() {
        if (agent.simulation().world() instanceof ScriptedChoices test) {
            return test.keepsPlanning();
        }
        LiveBudget budget = agent.simulation().budget();
        if (pauseAt == NOT_YET) {
            pauseAt = budget.markAfter(SHARE);
        }
        return !budget.hasReached(pauseAt);
    }

    void save(Map<String, Object> saved, SearchWriter writer) {
        saved.putAll(Map.of("avoidsFailed", !failed.isEmpty(), "spent", spent, "plan", writer.entries(plan)));
    }

    void restore(SearchReader saved) {
        spent = saved.get("spent", Integer.class);
        plan.addAll(saved.entries("plan"));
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
