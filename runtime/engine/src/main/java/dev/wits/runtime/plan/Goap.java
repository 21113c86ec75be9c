package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rejection;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.plan.Cheapest.Outcome;
import dev.wits.runtime.tree.Blueprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Goal-oriented action planning. */
final class Goap extends Planner {
    private final List<Goal> goals;
    private final List<Step> steps;

    private record Wish(Goal goal, double relevance) {}

    Goap(Blueprint node) {
        super(node, Arguments.NONE);
        known.addAll(List.of(children));
        goals = known.stream()
                .filter(Goal.class::isInstance)
                .map(Goal.class::cast)
                .toList();
        steps = known.stream()
                .filter(Step.class::isInstance)
                .map(Step.class::cast)
                .toList();
    }

    /** With nothing left to want, it finds an empty plan, and so succeeds. */
    @Override
    Verdict search(Search search) {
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
                agent.simulation().reports().fault(agent, goal.site().node(), search.overBudget);
            }
            Rejection why = outcome == Outcome.NONE ? Rejection.OUT_OF_REACH : Rejection.OVER_BUDGET;
            Tell.rejected(agent, goal, goal, why);
            whyNotTheBest = whyNotTheBest == null ? why : whyNotTheBest;
        }
        if (whyNotTheBest == null) {
            return Verdict.FOUND;
        }
        Tell.rejected(agent, this, wanted.get(0), whyNotTheBest);
        return Verdict.NONE;
    }

    private Outcome plan(Search search, Goal goal) {
        Set<Shift> possible = new HashSet<>();
        List<Entry> runnable = runnable(search, goal, possible);
        if (!mayAllHold(goal.clauses, search.agent, possible)) {
            return Outcome.NONE;
        }
        UsefulSteps useful = new UsefulSteps(
                goal, runnable.stream().map(entry -> (Step) entry.step()).toList());
        List<Entry> helping = runnable.stream()
                .filter(entry -> useful.includes((Step) entry.step()))
                .toList();
        if (!useful.isOpaque()) {
            return new Cheapest(search, goal, helping, useful::matters).find();
        }
        // The game's code can read any variable, so any step may help. If that is too much to search, those that
        // plainly help may still give a plan.
        Outcome withAll = new Cheapest(search, goal, runnable, variable -> true).find();
        return withAll == Outcome.OVER_BUDGET
                        && new Cheapest(search, goal, helping, useful::matters).find() == Outcome.FOUND
                ? Outcome.FOUND
                : withAll;
    }

    /** Returns the steps whose preconditions might ever hold from here on, and collects the shifts that they can make. */
    private List<Entry> runnable(Search search, Goal goal, Set<Shift> possible) {
        Descent descent = new Descent(goal, null);
        List<Entry> entries = new ArrayList<>();
        Set<Step> blocked = new LinkedHashSet<>();
        for (Step step : steps) {
            Entry entry = new Entry(step, List.of(), descent);
            if (search.failedLately(entry)) {
                Tell.rejected(search.agent, step, step, Rejection.FAILED_LATELY);
            } else {
                entries.add(entry);
                blocked.add(step);
            }
        }
        int known = -1;
        while (known != possible.size()) {
            known = possible.size();
            for (Step step : List.copyOf(blocked)) {
                if (mayAllHold(step.plainClauses, search.agent, possible)) {
                    blocked.remove(step);
                    possible.addAll(step.shifts);
                }
            }
        }
        blocked.forEach(step -> Tell.rejected(search.agent, step, step, Rejection.NEVER_READY));
        entries.removeIf(entry -> blocked.contains((Step) entry.step()));
        return entries;
    }

    private static boolean mayAllHold(List<Clause> clauses, LiveAgent agent, Set<Shift> possible) {
        return clauses.stream().allMatch(clause -> clause.mayHold(agent, possible));
    }

    /** Returns the goals that count and are not met, most relevant first. */
    private List<Goal> wanted(LiveAgent agent) {
        List<Wish> wishes = new ArrayList<>();
        for (Goal goal : goals) {
            if (!goal.guardsHold(agent)) {
                Tell.rejected(agent, goal, goal, Rejection.GUARD);
                continue;
            }
            double relevance = goal.relevance(agent);
            if (relevance > 0 && goal.unmet(agent) > 0) {
                wishes.add(new Wish(goal, relevance));
            } else {
                Tell.rejected(agent, goal, goal, relevance > 0 ? Rejection.MET : Rejection.IRRELEVANT);
            }
        }
        wishes.sort(Comparator.comparingDouble(Wish::relevance).reversed());
        return wishes.stream().map(Wish::goal).toList();
    }

    /** The running step has started, so its precondition no longer matters. */
    private static boolean stillWorks(Search search, Goal goal) {
        boolean works = true;
        for (int i = 0; works && i < search.running.size(); i++) {
            Step step = (Step) search.running.get(i).step();
            works = i == 0 || step.isReady(search.agent);
            if (works) {
                step.imagine(search.agent, search.trail);
            }
        }
        works = works && goal.unmet(search.agent) == 0;
        search.trail.undoTo(0);
        return works;
    }
}
