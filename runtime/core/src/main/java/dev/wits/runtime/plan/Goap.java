package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rejection;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.tree.Blueprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Goal-oriented action planning. */
final class Goap extends Planner {
    private final List<Goal> goals;
    private final List<Step> steps;

    /** Those that some step changes, whose values make a state. */
    private final List<Cell> variables;

    private final double leastCost;

    /** For each goal, the most of its clauses that one step can meet. */
    private final Map<Goal, Integer> strides = new HashMap<>();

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
        variables = steps.stream().flatMap(Step::variablesChanged).distinct().toList();
        leastCost = steps.stream().mapToDouble(step -> step.leastCost).min().orElse(0);
        goals.forEach(goal -> strides.put(
                goal, Math.max(1, steps.stream().mapToInt(goal::mostMetBy).max().orElse(1))));
    }

    /** With nothing left to want, it finds an empty plan, and so succeeds. */
    @Override
    Verdict search(Search search) {
        LiveAgent agent = search.agent;
        Task pursued = search.running.isEmpty() ? null : search.running.get(0).descent().part;
        List<Goal> wanted = wanted(agent);
        for (Goal goal : wanted) {
            if (goal.equals(pursued) && stillWorks(search, goal)) {
                return Verdict.KEEP;
            }
            double stride = strides.getOrDefault(goal, 1);
            if (new Cheapest(search, goal, steps, variables, unmet -> Math.ceil(unmet / stride) * leastCost).find()) {
                return Verdict.FOUND;
            }
            Tell.rejected(agent, goal, goal, Rejection.OUT_OF_REACH);
        }
        if (wanted.isEmpty()) {
            return Verdict.FOUND;
        }
        Tell.rejected(agent, this, wanted.get(0), Rejection.OUT_OF_REACH);
        return Verdict.NONE;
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
