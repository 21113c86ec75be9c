package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A path over cells to the cheapest of some goals, or over areas to one. */
public final class GridQuery extends PathQuery {
    private final Pathfinder pathfinder;
    private final NavGrid grid;
    private final Spot from;
    private final List<Spot> goals;
    private final @Nullable ExtraCost extraCost;
    private final PathSmoother smoother;
    private boolean overAreas;
    private @Nullable Attempt attempt;
    private List<Integer> corridor = List.of();

    /** A search that has begun and is not over. */
    private record Attempt(
            GridSearch search,
            GoalHeuristic guide,
            @Nullable Corridor bounds) {}

    public GridQuery(
            Pathfinder pathfinder, Spot from, List<Spot> goals, boolean overAreas, @Nullable ExtraCost extraCost) {
        this.pathfinder = pathfinder;
        this.grid = pathfinder.grid;
        this.from = from;
        this.goals = new ArrayList<>(goals);
        this.overAreas = overAreas;
        this.extraCost = extraCost;
        this.smoother = new PathSmoother(grid, extraCost);
    }

    /** Restores one. It gets a search of its own, since another query may be part way through the shared one. */
    public GridQuery(Pathfinder pathfinder, @Nullable ExtraCost extraCost, StateReader in) {
        this(pathfinder, SavedSpots.one(in, "from"), SavedSpots.all(in, "goals"), in.bool("overAreas"), extraCost);
        corridor = Arrays.stream(in.integers("corridor")).boxed().toList();
        if (in.has("search")) {
            GoalHeuristic guide = allGoals();
            guide.ceiling = in.group("guide").longInteger("ceiling");
            Corridor bounds = in.has("bounds") ? Corridor.restore(in.group("bounds"), guide) : null;
            attempt = new Attempt(new GridSearch(grid), guide, bounds);
            attempt.search().restore(in.group("search"), bounds == null ? guide : bounds, extraCost);
        }
    }

    @Override
    protected void saveSearch(StateWriter out) {
        SavedSpots.put(out, "from", from);
        SavedSpots.putAll(out, "goals", goals);
        out.put("overAreas", overAreas)
                .put("corridor", corridor.stream().mapToInt(Integer::intValue).toArray());
        if (attempt != null) {
            attempt.search().save(out.group("search"));
            out.group("guide").put("ceiling", attempt.guide().ceiling);
            if (attempt.bounds() != null) {
                attempt.bounds().save(out.group("bounds"), grid);
            }
        }
    }

    @Override
    public List<Integer> corridor() {
        return corridor;
    }

    @Override
    protected @Nullable List<Waypoint> search(WorkBudget budget) {
        if (attempt == null) {
            goals.removeIf(goal -> !pathfinder.connects(from, goal));
            Optional<Spot> nearest = goals.stream().min(Comparator.comparingDouble(from::distanceTo));
            if (nearest.isEmpty() || !grid.hasEdges() || smoother.isPlainSailing(from, nearest.get())) {
                return nearest.map(goal -> new Waypoint(goal, null)).stream().toList();
            }
            GoalHeuristic guide = allGoals();
            Corridor bounds = overAreas && goals.size() == 1 ? planCorridor(guide, budget) : null;
            attempt = new Attempt(pathfinder.sliced(), guide, bounds);
            attempt.search()
                    .begin(grid.cellAt(from), bounds == null ? guide : bounds, extraCost, Double.POSITIVE_INFINITY);
        }
        GridSearch search = attempt.search();
        budget.spend(search.advance(budget.left()));
        if (!search.isOver()) {
            return null;
        }
        attempt = null;
        if (search.hasFound()) {
            return cornersOf(search.steps());
        } else if (overAreas) {
            // The level has changed under the corridor, and there may be a way outside it.
            overAreas = false;
            return null;
        }
        return List.of();
    }

    private GoalHeuristic allGoals() {
        GoalHeuristic guide = new GoalHeuristic(grid);
        goals.forEach(goal -> guide.add(grid.cellAt(goal)));
        return guide;
    }

    private Corridor planCorridor(GoalHeuristic guide, WorkBudget budget) {
        ClusterSearch search = pathfinder.areaSearch();
        int goal = grid.cellAt(goals.get(0));
        List<Integer> plan = search.find(grid.cellAt(from), goal, extraCost);
        budget.spend(search.looked());
        corridor = plan.stream().map(search.areas::centreOf).toList();
        return Corridor.over(search.areas, plan, guide);
    }

    private List<Waypoint> cornersOf(List<Waypoint> steps) {
        int end = grid.cellAt(steps.get(steps.size() - 1).at());
        Spot goal = goals.stream()
                .filter(each -> grid.cellAt(each) == end)
                .findFirst()
                .orElseThrow();
        return smoother.straighten(from, steps, goal);
    }
}
