package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rejection;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A* from the agent's state to any in which a goal is met. */
final class Cheapest {
    private final Search search;
    private final LiveAgent agent;
    private final Goal goal;
    private final List<Cell> variables;
    private final IntToDoubleFunction guess;
    private final List<Entry> usable = new ArrayList<>();
    private final Set<Task> everReady = new HashSet<>();
    private final Map<List<@Nullable Object>, Double> costs = new HashMap<>();

    /** Of equally good ways the oldest comes first, so a tie goes to the steps that are written first. */
    private final PriorityQueue<Way> open =
            new PriorityQueue<>(Comparator.comparingDouble(Way::estimate).thenComparingInt(Way::serial));

    private int made;

    private record Way(
            List<@Nullable Object> state,
            double cost,
            double estimate,
            boolean arrives,
            int serial,
            @Nullable Way before,
            @Nullable Entry last) {}

    /** Takes a guess at the cost of meeting so many clauses, which is never too high. */
    Cheapest(Search search, Goal goal, List<Step> steps, List<Cell> variables, IntToDoubleFunction guess) {
        this.search = search;
        this.agent = search.agent;
        this.goal = goal;
        this.variables = variables;
        this.guess = guess;
        Descent descent = new Descent(goal, null);
        for (Step step : steps) {
            Entry entry = new Entry(step, List.of(), descent);
            if (search.failedLately(entry)) {
                Tell.rejected(agent, step, step, Rejection.FAILED_LATELY);
            } else {
                usable.add(entry);
            }
        }
    }

    /** Puts the cheapest plan in the search, and returns whether there is one. */
    boolean find() {
        reach(0, null, null);
        Way way = open.poll();
        while (way != null && !way.arrives()) {
            if (way.cost() <= costs.getOrDefault(way.state(), 0.0)) {
                expand(way);
            }
            way = open.poll();
        }
        for (Way at = way; at != null && at.last() != null; at = at.before()) {
            search.plan.add(0, at.last());
        }
        usable.stream()
                .map(Entry::step)
                .filter(step -> !everReady.contains(step))
                .forEach(step -> Tell.rejected(agent, step, step, Rejection.NEVER_READY));
        return way != null;
    }

    private void expand(Way way) {
        search.spend();
        for (int i = 0; i < variables.size(); i++) {
            search.trail.pretend(variables.get(i), way.state().get(i));
        }
        for (Entry entry : usable) {
            Step step = (Step) entry.step();
            if (step.isReady(agent)) {
                everReady.add(step);
                double cost = way.cost() + step.cost(agent);
                step.imagine(agent, search.trail);
                reach(cost, way, entry);
                search.trail.undoTo(variables.size());
            }
        }
        search.trail.undoTo(0);
    }

    /** Notes the state that the variables now make, if this is the cheapest way to it so far. */
    private void reach(double cost, @Nullable Way before, @Nullable Entry last) {
        List<@Nullable Object> state = new ArrayList<>(variables.size());
        variables.forEach(variable -> state.add(variable.item(agent)));
        if (cost < costs.getOrDefault(state, Double.POSITIVE_INFINITY)) {
            costs.put(state, cost);
            int unmet = goal.unmet(agent);
            open.add(new Way(state, cost, cost + guess.applyAsDouble(unmet), unmet == 0, made++, before, last));
        }
    }
}
