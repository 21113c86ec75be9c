package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.work.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A path over cells to the cheapest of some goals, or over areas to one. */
public final class GridQuery extends Query {
    private final Paths paths;
    private final Ground ground;
    private final Spot from;
    private final List<Spot> goals;
    private final @Nullable Surcharge surcharge;
    private final Smoothing smoothing;
    private boolean overAreas;
    private boolean begun;
    private List<Integer> corridor = List.of();

    public GridQuery(Paths paths, Spot from, List<Spot> goals, boolean overAreas, @Nullable Surcharge surcharge) {
        this.paths = paths;
        this.ground = paths.ground();
        this.from = from;
        this.goals = new ArrayList<>(goals);
        this.overAreas = overAreas;
        this.surcharge = surcharge;
        this.smoothing = new Smoothing(ground, surcharge);
    }

    @Override
    public List<Integer> corridor() {
        return corridor;
    }

    @Override
    protected @Nullable List<Corner> search(Budget budget) {
        if (!begun) {
            goals.removeIf(goal -> !paths.connects(from, goal));
            Optional<Spot> nearest = goals.stream().min(Comparator.comparingDouble(from::distanceTo));
            if (nearest.isEmpty() || !ground.hasEdges() || smoothing.isPlainSailing(from, nearest.get())) {
                return nearest.map(goal -> new Corner(goal, null)).stream().toList();
            }
            Guide guide = overAreas && goals.size() == 1 ? planCorridor(budget) : allGoals();
            paths.sliced().begin(ground.cellAt(from), guide, surcharge, Double.POSITIVE_INFINITY);
            begun = true;
        }
        GridSearch search = paths.sliced();
        budget.spend(search.advance(budget.left()));
        if (!search.isOver()) {
            return null;
        } else if (search.hasFound()) {
            return cornersOf(search.steps());
        } else if (overAreas) {
            // The level has changed under the corridor, and there may be a way outside it.
            overAreas = false;
            begun = false;
            return null;
        }
        return List.of();
    }

    private Guide allGoals() {
        Goals guide = new Goals(ground);
        goals.forEach(goal -> guide.add(ground.cellAt(goal)));
        return guide;
    }

    private Guide planCorridor(Budget budget) {
        AreaSearch search = paths.areaSearch();
        int goal = ground.cellAt(goals.get(0));
        List<Integer> plan = search.find(ground.cellAt(from), goal, surcharge);
        budget.spend(search.looked());
        corridor = plan.stream().map(search.areas()::centreOf).toList();
        return new Corridor(search.areas(), plan, allGoals());
    }

    private List<Corner> cornersOf(List<Corner> steps) {
        int end = ground.cellAt(steps.get(steps.size() - 1).at());
        Spot goal = goals.stream()
                .filter(each -> ground.cellAt(each) == end)
                .findFirst()
                .orElseThrow();
        return smoothing.straighten(from, steps, goal);
    }
}
