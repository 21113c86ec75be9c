package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.plan.PlanEntry;
import dev.wits.runtime.plan.PlanPath;
import dev.wits.runtime.plan.Planner.Verdict;
import dev.wits.runtime.plan.Search;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.SearchWriter;
import dev.wits.runtime.plan.goap.GoapSearch.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries the goals that an agent wants, most relevant first, until one has a plan. With none, the plan is empty. */
final class GoalChoice implements Search {
    private final SearchContext search;
    private final List<GoapStep> steps;
    private final List<Goal> wanted;
    private int givenUp;
    private boolean bestWasOverBudget;

    /** The search for the first goal that has not been given up, once that has begun. */
    private @Nullable GoapSearch attempt;

    /** Whether that search has every step, since the game's code can read any variable and so any step may help. */
    private boolean hasAllSteps;

    /** Whether that was too much to search, so that this one has only the steps that plainly help. */
    private boolean isSecondTry;

    GoalChoice(SearchContext search, List<GoapStep> steps, List<Goal> wanted) {
        this.search = search;
        this.steps = steps;
        this.wanted = wanted;
    }

    /** Restores one. */
    GoalChoice(SearchContext search, List<GoapStep> steps, SearchReader saved) {
        this(
                search,
                steps,
                saved.list("wanted").stream()
                        .map(number -> (Goal) saved.task(number))
                        .toList());
        givenUp = saved.get("givenUp", Integer.class);
        bestWasOverBudget = saved.get("bestWasOverBudget", Boolean.class);
        hasAllSteps = saved.get("hasAllSteps", Boolean.class);
        isSecondTry = saved.get("isSecondTry", Boolean.class);
        attempt = saved.has("ways") ? new GoapSearch(search, wanted.get(givenUp), saved) : null;
    }

    @Override
    public void save(Map<String, Object> saved, SearchWriter writer) {
        saved.putAll(
                Map.of("wanted", writer.tasks(wanted), "givenUp", givenUp, "bestWasOverBudget", bestWasOverBudget));
        saved.putAll(Map.of("hasAllSteps", hasAllSteps, "isSecondTry", isSecondTry));
        if (attempt != null) {
            attempt.save(saved, writer);
        }
    }

    @Override
    public Verdict advance() {
        Task pursued = search.running.isEmpty() ? null : search.running.get(0).descent().part;
        while (givenUp < wanted.size()) {
            Goal goal = wanted.get(givenUp);
            if (attempt == null) {
                if (search.mustPause()) {
                    return Verdict.PAUSED;
                } else if (goal.equals(pursued) && stillWorks(goal)) {
                    return Verdict.KEEP;
                }
                attempt = firstTry(goal);
            }
            Outcome outcome = attempt == null ? Outcome.NONE : goOn(attempt, goal);
            if (outcome == Outcome.FOUND || outcome == Outcome.PAUSED) {
                return outcome == Outcome.FOUND ? Verdict.FOUND : Verdict.PAUSED;
            }
            giveUp(goal, outcome == Outcome.OVER_BUDGET || isSecondTry);
        }
        if (wanted.isEmpty()) {
            return Verdict.FOUND;
        }
        Notify.rejected(search.agent, search.planner, wanted.get(0), reason(bestWasOverBudget));
        return Verdict.NONE;
    }

    /** Returns null if the goal is plainly out of reach. */
    private @Nullable GoapSearch firstTry(Goal goal) {
        search.worked(steps.size());
        Set<VariableShift> possible = new HashSet<>();
        List<PlanEntry> runnable = runnable(goal, possible);
        if (!mayAllHold(goal.clauses, search.agent, possible)) {
            return null;
        }
        UsefulSteps useful = usefulOf(runnable, goal);
        hasAllSteps = useful.isOpaque();
        return hasAllSteps
                ? new GoapSearch(search, goal, runnable, variable -> true)
                : narrowed(runnable, goal, useful);
    }

    private Outcome goOn(GoapSearch present, Goal goal) {
        Outcome outcome = present.find();
        if (outcome != Outcome.OVER_BUDGET || !hasAllSteps) {
            return outcome;
        }
        hasAllSteps = false;
        isSecondTry = true;
        attempt = narrowed(present.usable, goal, usefulOf(present.usable, goal));
        return attempt.find();
    }

    private static UsefulSteps usefulOf(List<PlanEntry> runnable, Goal goal) {
        return new UsefulSteps(
                goal, runnable.stream().map(entry -> (GoapStep) entry.step()).toList());
    }

    private GoapSearch narrowed(List<PlanEntry> runnable, Goal goal, UsefulSteps useful) {
        List<PlanEntry> helping = runnable.stream()
                .filter(entry -> useful.includes((GoapStep) entry.step()))
                .toList();
        return new GoapSearch(search, goal, helping, useful::matters);
    }

    private void giveUp(Goal goal, boolean isOverBudget) {
        if (isOverBudget) {
            search.agent.report(goal.site().node(), search.planner.overBudget);
        }
        Notify.rejected(search.agent, goal, goal, reason(isOverBudget));
        bestWasOverBudget |= givenUp == 0 && isOverBudget;
        givenUp++;
        attempt = null;
        isSecondTry = false;
    }

    private static Rejection reason(boolean isOverBudget) {
        return isOverBudget ? Rejection.OVER_BUDGET : Rejection.OUT_OF_REACH;
    }

    /** Returns the steps whose preconditions might ever hold from here on, and collects the shifts that they can make. */
    private List<PlanEntry> runnable(Goal goal, Set<VariableShift> possible) {
        PlanPath descent = new PlanPath(goal, null);
        List<PlanEntry> entries = new ArrayList<>();
        Set<GoapStep> blocked = new LinkedHashSet<>();
        for (GoapStep step : steps) {
            PlanEntry entry = new PlanEntry(step, List.of(), descent);
            if (search.failedLately(entry)) {
                Notify.rejected(search.agent, step, step, Rejection.FAILED_LATELY);
            } else {
                entries.add(entry);
                blocked.add(step);
            }
        }
        int known = -1;
        while (known != possible.size()) {
            known = possible.size();
            for (GoapStep step : List.copyOf(blocked)) {
                if (mayAllHold(step.plainClauses, search.agent, possible)) {
                    blocked.remove(step);
                    possible.addAll(step.shifts);
                }
            }
        }
        blocked.forEach(step -> Notify.rejected(search.agent, step, step, Rejection.NEVER_READY));
        entries.removeIf(entry -> blocked.contains((GoapStep) entry.step()));
        return entries;
    }

    private static boolean mayAllHold(List<GoalClause> clauses, LiveAgent agent, Set<VariableShift> possible) {
        return clauses.stream().allMatch(clause -> clause.mayHold(agent, possible));
    }

    /** The running step has started, so its precondition no longer matters. */
    private boolean stillWorks(Goal goal) {
        boolean works = true;
        for (int i = 0; works && i < search.running.size(); i++) {
            GoapStep step = (GoapStep) search.running.get(i).step();
            works = i == 0 || step.isReady(search.agent);
            if (works) {
                step.imagine(search.agent, search.undoLog);
            }
        }
        works = works && goal.unmet(search.agent) == 0;
        search.undoLog.undoTo(0);
        return works;
    }
}
