package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.plan.ChainTable;
import dev.wits.runtime.plan.PlanEntry;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.SearchWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A* from the agent's state to any in which a goal is met. */
final class GoapSearch {
    /** Imagining a step and noting where it leads takes as long as this many tries of an HTN search. */
    private static final int REACHING = 2;

    private static final int CHECKS_IN_A_TRY = 8;

    private final SearchContext search;
    private final LiveAgent agent;
    private final Goal goal;
    private final List<LinkedVariable> variables;
    private final List<LinkedVariable> deciding;

    /** The tables in which only the set of facts matters. Otherwise each order of learning them would be a state. */
    private final Set<LinkedVariable> unordered = new HashSet<>();

    private final double leastCost;
    private final double stride;
    final List<PlanEntry> usable;
    private final Set<Task> everReady = new LinkedHashSet<>();
    private final Map<List<@Nullable Object>, Way> cheapest = new LinkedHashMap<>();

    /** Of equally good ways the oldest comes first, so a tie goes to the steps that are written first. */
    private final PriorityQueue<Way> open =
            new PriorityQueue<>(Comparator.comparingDouble(Way::estimate).thenComparingInt(Way::serial));

    private int made;
    private int expanded;

    enum Outcome {
        FOUND,
        NONE,
        OVER_BUDGET,
        PAUSED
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
        this(search, goal, usable, changedBy(usable), decides);
        reach(0, null, null);
    }

    /** Restores one. */
    GoapSearch(SearchContext search, Goal goal, SearchReader saved) {
        this(
                search,
                goal,
                saved.entries("usable"),
                variablesIn(saved, "variables"),
                variablesIn(saved, "deciding")::contains);
        made = saved.get("made", Integer.class);
        expanded = saved.get("expanded", Integer.class);
        saved.list("everReady").forEach(number -> everReady.add(saved.task(number)));
        List<Way> ways = ChainTable.read(saved.list("ways"), this::restoreWay);
        saved.list("open").forEach(number -> open.add(ways.get((Integer) number)));
        saved.list("cheapest").stream()
                .map(number -> ways.get((Integer) number))
                .forEach(way -> cheapest.put(way.key(), way));
    }

    private GoapSearch(
            SearchContext search,
            Goal goal,
            List<PlanEntry> usable,
            List<LinkedVariable> variables,
            Predicate<LinkedVariable> decides) {
        this.search = search;
        this.agent = search.agent;
        this.goal = goal;
        this.usable = usable;
        this.variables = variables;
        List<GoapStep> steps =
                usable.stream().map(entry -> (GoapStep) entry.step()).toList();
        deciding = variables.stream().filter(decides).toList();
        leastCost = steps.stream().mapToDouble(step -> step.leastCost).min().orElse(0);
        stride = Math.max(1, steps.stream().mapToInt(goal::mostMetBy).max().orElse(1));
        if (goal.clauses.stream().noneMatch(clause -> clause.needs().isOrdered())
                && steps.stream().noneMatch(step -> step.readsOrder)) {
            steps.forEach(step -> unordered.addAll(step.tables));
        }
    }

    private static List<LinkedVariable> changedBy(List<PlanEntry> usable) {
        return usable.stream()
                .flatMap(entry -> ((GoapStep) entry.step()).foreseen.stream())
                .map(StepEffect::variable)
                .distinct()
                .toList();
    }

    /** Puts the cheapest plan in the search, if there is one within the budget. */
    Outcome find() {
        Way way = open.peek();
        while (way != null && !way.arrives()) {
            if (search.mustPause()) {
                return Outcome.PAUSED;
            }
            open.remove();
            search.worked(1);
            if (way.cost() <= costOf(way.key())) {
                if (++expanded > search.planner.budget) {
                    return Outcome.OVER_BUDGET;
                }
                expand(way);
            }
            way = open.peek();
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
        search.worked(usable.size() / CHECKS_IN_A_TRY);
        for (int i = 0; i < variables.size(); i++) {
            search.undoLog.pretend(variables.get(i), way.state().get(i));
        }
        for (PlanEntry entry : usable) {
            GoapStep step = (GoapStep) entry.step();
            if (step.isReady(agent)) {
                search.worked(REACHING);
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
        List<@Nullable Object> key = keyOf(valuesOf(deciding));
        if (cost < costOf(key)) {
            int unmet = goal.unmet(agent);
            // No step meets more clauses than the stride, so this is never too high.
            double estimate = cost + Math.ceil(unmet / stride) * leastCost;
            Way way = new Way(valuesOf(variables), key, cost, estimate, unmet == 0, made++, before, last);
            cheapest.put(key, way);
            open.add(way);
        }
    }

    private List<@Nullable Object> valuesOf(List<LinkedVariable> cells) {
        List<@Nullable Object> values = new ArrayList<>(cells.size());
        cells.forEach(variable -> values.add(variable.item(agent)));
        return values;
    }

    /** Turns the values of the deciding variables into a key, in place. */
    private List<@Nullable Object> keyOf(List<@Nullable Object> values) {
        for (int i = 0; i < values.size() && !unordered.isEmpty(); i++) {
            if (unordered.contains(deciding.get(i)) && values.get(i) instanceof List<?> facts) {
                values.set(i, new HashSet<>(facts));
            }
        }
        return values;
    }

    private double costOf(List<@Nullable Object> key) {
        Way way = cheapest.get(key);
        return way == null ? Double.POSITIVE_INFINITY : way.cost();
    }

    void save(Map<String, Object> saved, SearchWriter writer) {
        ChainTable<Way> ways = new ChainTable<>(Way::before, this::fieldsOf);
        saved.put("ways", ways.rows());
        saved.put("cheapest", cheapest.values().stream().map(ways::numberOf).toList());
        saved.put(
                "open",
                open.stream()
                        .sorted(Comparator.comparingInt(Way::serial))
                        .map(ways::numberOf)
                        .toList());
        saved.put("variables", variables.stream().map(writer::variable).toList());
        saved.put("deciding", deciding.stream().map(writer::variable).toList());
        saved.putAll(Map.of("usable", writer.entries(usable), "everReady", writer.tasks(everReady)));
        saved.putAll(Map.of("made", made, "expanded", expanded));
    }

    /** A step changes few of the variables, so only those are saved, each after its place. */
    private List<?> fieldsOf(Way way) {
        List<@Nullable Object> changes = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            if (way.before() == null
                    || !Objects.equals(way.state().get(i), way.before().state().get(i))) {
                changes.add(i);
                changes.add(way.state().get(i));
            }
        }
        int last = way.last() == null ? -1 : usable.indexOf(way.last());
        return List.of(changes, way.cost(), way.estimate(), way.arrives(), way.serial(), last);
    }

    private Way restoreWay(@Nullable Way before, List<?> fields) {
        List<@Nullable Object> state =
                new ArrayList<>(before == null ? Collections.nCopies(variables.size(), null) : before.state());
        List<?> changes = (List<?>) fields.get(0);
        for (int i = 0; i < changes.size(); i += 2) {
            state.set((Integer) changes.get(i), changes.get(i + 1));
        }
        List<@Nullable Object> key = new ArrayList<>();
        deciding.forEach(variable -> key.add(state.get(variables.indexOf(variable))));
        return new Way(
                state,
                keyOf(key),
                (Double) fields.get(1),
                (Double) fields.get(2),
                (Boolean) fields.get(3),
                (Integer) fields.get(4),
                before,
                ChainTable.at(usable, fields.get(5)));
    }

    private static List<LinkedVariable> variablesIn(SearchReader saved, String name) {
        return saved.list(name).stream().map(saved::variable).toList();
    }
}
