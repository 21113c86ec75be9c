package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.plan.PlanEntry;
import dev.wits.runtime.plan.PlanPath;
import dev.wits.runtime.plan.Planner;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.StepArguments;
import dev.wits.runtime.plan.goap.GoapSearch.Outcome;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Goal-oriented action planning. */
public final class Goap extends Planner {
    private final List<Goal> goals = new ArrayList<>();
    private final List<GoapStep> steps = new ArrayList<>();

    private record Wish(Goal goal, double relevance) {}

    public Goap(NodeContext node) {
        super(node, StepArguments.NONE);
        for (Task child : children) {
            known.add(child);
            if (child instanceof Goal goal) {
                goals.add(goal);
            } else if (child instanceof GoapStep step) {
                steps.add(step);
            }
        }
    }

    /** With nothing left to want, it finds an empty plan, and so succeeds. */
    @Override
    public Verdict search(SearchContext search) {
        LiveAgent agent = search.agent;
        Task pursued = search.running.isEmpty() ? null : search.running.get(0).descent().part;
        List<Goal> wanted = wanted(agent);
        Rejection whyNotTheBest = null;
        for (Goal goal : wanted) {
            if (goal.equals(pursued) && stillWorks(search, goal)) {
                return Verdict.KEEP;
            }
            Outcome outcome = plan(search, goal);
            if (outcome == Outcome.FOUND) {
                return Verdict.FOUND;
            } else if (outcome == Outcome.OVER_BUDGET) {
                agent.report(goal.site().node(), search.planner.overBudget);
            }
            Rejection why = outcome == Outcome.NONE ? Rejection.OUT_OF_REACH : Rejection.OVER_BUDGET;
            Notify.rejected(agent, goal, goal, why);
            whyNotTheBest = whyNotTheBest == null ? why : whyNotTheBest;
        }
        if (whyNotTheBest == null) {
            return Verdict.FOUND;
        }
        Notify.rejected(agent, this, wanted.get(0), whyNotTheBest);
        return Verdict.NONE;
    }

    private Outcome plan(SearchContext search, Goal goal) {
        Set<VariableShift> possible = new HashSet<>();
        List<PlanEntry> runnable = runnable(search, goal, possible);
        if (!mayAllHold(goal.clauses, search.agent, possible)) {
            return Outcome.NONE;
        }
        UsefulSteps useful = new UsefulSteps(
                goal, runnable.stream().map(entry -> (GoapStep) entry.step()).toList());
        List<PlanEntry> helping = runnable.stream()
                .filter(entry -> useful.includes((GoapStep) entry.step()))
                .toList();
        if (!useful.isOpaque()) {
            return new GoapSearch(search, goal, helping, useful::matters).find();
        }
        // The game's code can read any variable, so any step may help. If that is too much to search, those that
        // plainly help may still give a plan.
        Outcome withAll = new GoapSearch(search, goal, runnable, variable -> true).find();
        boolean isFound = withAll == Outcome.OVER_BUDGET
                && new GoapSearch(search, goal, helping, useful::matters).find() == Outcome.FOUND;
        return isFound ? Outcome.FOUND : withAll;
    }

    /** Returns the steps whose preconditions might ever hold from here on, and collects the shifts that they can make. */
    private List<PlanEntry> runnable(SearchContext search, Goal goal, Set<VariableShift> possible) {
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

    /** Returns the goals that count and are not met, most relevant first. */
    private List<Goal> wanted(LiveAgent agent) {
        List<Wish> wishes = new ArrayList<>();
        for (Goal goal : goals) {
            if (!goal.guardsHold(agent)) {
                Notify.rejected(agent, goal, goal, Rejection.GUARD);
                continue;
            }
            double relevance = goal.relevance(agent);
            if (relevance > 0 && goal.unmet(agent) > 0) {
                wishes.add(new Wish(goal, relevance));
            } else {
                Notify.rejected(agent, goal, goal, relevance > 0 ? Rejection.MET : Rejection.IRRELEVANT);
            }
        }
        wishes.sort(Comparator.comparingDouble(Wish::relevance).reversed());
        return wishes.stream().map(Wish::goal).toList();
    }

    /** The running step has started, so its precondition no longer matters. */
    private static boolean stillWorks(SearchContext search, Goal goal) {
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
