package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.plan.PlanEntry;
import dev.wits.runtime.plan.SearchContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A* from the agent's state to any in which a goal is met. */
final class GoapSearch {
    private final SearchContext search;
    private final LiveAgent agent;
    private final Goal goal;
    private final List<LinkedVariable> variables;
    private final List<LinkedVariable> deciding;
    private final double leastCost;
    private final double stride;
    private final List<PlanEntry> usable;
    private final Set<Task> everReady = new HashSet<>();
    private final Map<List<@Nullable Object>, Double> costs = new HashMap<>();

    /** Of equally good ways the oldest comes first, so a tie goes to the steps that are written first. */
    private final PriorityQueue<Way> open =
            new PriorityQueue<>(Comparator.comparingDouble(Way::estimate).thenComparingInt(Way::serial));

    private int made;

    enum Outcome {
        FOUND,
        NONE,
        OVER_BUDGET
    }

    /** A way to a state, which has the value of every variable. Its key has those of the deciding ones. */
    private record Way(
            List<@Nullable Object> state,
            List<@Nullable Object> key,
            double cost,
            double estimate,
            boolean arrives,
            int serial,
            @Nullable Way before,
            @Nullable PlanEntry last) {}

    /** Takes the steps to use, and which variables tell one state from another. */
    GoapSearch(SearchContext search, Goal goal, List<PlanEntry> usable, Predicate<LinkedVariable> decides) {
        this.search = search;
        this.agent = search.agent;
        this.goal = goal;
        this.usable = usable;
        List<GoapStep> steps =
                usable.stream().map(entry -> (GoapStep) entry.step()).toList();
        variables = steps.stream()
                .flatMap(step -> step.foreseen.stream())
                .map(StepEffect::variable)
                .distinct()
                .toList();
        deciding = variables.stream().filter(decides).toList();
        leastCost = steps.stream().mapToDouble(step -> step.leastCost).min().orElse(0);
        stride = Math.max(1, steps.stream().mapToInt(goal::mostMetBy).max().orElse(1));
    }

    /** Puts the cheapest plan in the search, if there is one within the budget. */
    Outcome find() {
        reach(0, null, null);
        int expanded = 0;
        Way way = open.poll();
        while (way != null && !way.arrives()) {
            if (way.cost() <= costs.getOrDefault(way.key(), 0.0)) {
                if (++expanded > search.planner.budget) {
                    return Outcome.OVER_BUDGET;
                }
                expand(way);
            }
            way = open.poll();
        }
        for (Way at = way; at != null && at.last() != null; at = at.before()) {
            search.plan.add(0, at.last());
        }
        usable.stream()
                .map(PlanEntry::step)
                .filter(step -> !everReady.contains(step))
                .forEach(step -> Notify.rejected(agent, step, step, Rejection.NEVER_READY));
        return way != null ? Outcome.FOUND : Outcome.NONE;
    }

    private void expand(Way way) {
        for (int i = 0; i < variables.size(); i++) {
            search.undoLog.pretend(variables.get(i), way.state().get(i));
        }
        for (PlanEntry entry : usable) {
            GoapStep step = (GoapStep) entry.step();
            if (step.isReady(agent)) {
                everReady.add(step);
                double cost = way.cost() + step.cost(agent);
                step.imagine(agent, search.undoLog);
                reach(cost, way, entry);
                search.undoLog.undoTo(variables.size());
            }
        }
        search.undoLog.undoTo(0);
    }

    /** Notes the state that the variables now make, if this is the cheapest way to it so far. */
    private void reach(double cost, @Nullable Way before, @Nullable PlanEntry last) {
        List<@Nullable Object> key = valuesOf(deciding);
        if (cost < costs.getOrDefault(key, Double.POSITIVE_INFINITY)) {
            costs.put(key, cost);
            int unmet = goal.unmet(agent);
            // No step meets more clauses than the stride, so this is never too high.
            double estimate = cost + Math.ceil(unmet / stride) * leastCost;
            open.add(new Way(valuesOf(variables), key, cost, estimate, unmet == 0, made++, before, last));
        }
    }

    private List<@Nullable Object> valuesOf(List<LinkedVariable> cells) {
        List<@Nullable Object> values = new ArrayList<>(cells.size());
        cells.forEach(variable -> values.add(variable.item(agent)));
        return values;
    }
}
