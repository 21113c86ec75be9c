package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.save.Spots;
import dev.wits.world.work.Budget;
import java.util.ArrayList;
import java.util.Arrays;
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
    private @Nullable Attempt attempt;
    private List<Integer> corridor = List.of();

    /** A search that has begun and is not over. */
    private record Attempt(
            GridSearch search, Goals guide, @Nullable Corridor bounds) {}

    public GridQuery(Paths paths, Spot from, List<Spot> goals, boolean overAreas, @Nullable Surcharge surcharge) {
        this.paths = paths;
        this.ground = paths.ground;
        this.from = from;
        this.goals = new ArrayList<>(goals);
        this.overAreas = overAreas;
        this.surcharge = surcharge;
        this.smoothing = new Smoothing(ground, surcharge);
    }

    /** Restores one. It gets a search of its own, since another query may be part way through the shared one. */
    public GridQuery(Paths paths, @Nullable Surcharge surcharge, StateReader in) {
        this(paths, Spots.one(in, "from"), Spots.all(in, "goals"), in.bool("overAreas"), surcharge);
        corridor = Arrays.stream(in.integers("corridor")).boxed().toList();
        if (in.has("search")) {
            Goals guide = allGoals();
            guide.ceiling = in.group("guide").longInteger("ceiling");
            Corridor bounds = in.has("bounds") ? Corridor.restore(in.group("bounds"), guide) : null;
            attempt = new Attempt(new GridSearch(ground), guide, bounds);
            attempt.search().restore(in.group("search"), bounds == null ? guide : bounds, surcharge);
        }
    }

    @Override
    protected void saveSearch(StateWriter out) {
        Spots.put(out, "from", from);
        Spots.putAll(out, "goals", goals);
        out.put("overAreas", overAreas)
                .put("corridor", corridor.stream().mapToInt(Integer::intValue).toArray());
        if (attempt != null) {
            attempt.search().save(out.group("search"));
            out.group("guide").put("ceiling", attempt.guide().ceiling);
            if (attempt.bounds() != null) {
                attempt.bounds().save(out.group("bounds"), ground);
            }
        }
    }

    @Override
    public List<Integer> corridor() {
        return corridor;
    }

    @Override
    protected @Nullable List<Corner> search(Budget budget) {
        if (attempt == null) {
            goals.removeIf(goal -> !paths.connects(from, goal));
            Optional<Spot> nearest = goals.stream().min(Comparator.comparingDouble(from::distanceTo));
            if (nearest.isEmpty() || !ground.hasEdges() || smoothing.isPlainSailing(from, nearest.get())) {
                return nearest.map(goal -> new Corner(goal, null)).stream().toList();
            }
            Goals guide = allGoals();
            Corridor bounds = overAreas && goals.size() == 1 ? planCorridor(guide, budget) : null;
            attempt = new Attempt(paths.sliced(), guide, bounds);
            attempt.search()
                    .begin(ground.cellAt(from), bounds == null ? guide : bounds, surcharge, Double.POSITIVE_INFINITY);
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

    private Goals allGoals() {
        Goals guide = new Goals(ground);
        goals.forEach(goal -> guide.add(ground.cellAt(goal)));
        return guide;
    }

    private Corridor planCorridor(Goals guide, Budget budget) {
        AreaSearch search = paths.areaSearch();
        int goal = ground.cellAt(goals.get(0));
        List<Integer> plan = search.find(ground.cellAt(from), goal, surcharge);
        budget.spend(search.looked());
        corridor = plan.stream().map(search.areas::centreOf).toList();
        return Corridor.over(search.areas, plan, guide);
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
