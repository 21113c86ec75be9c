package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Straightens a path of cells wherever that keeps clear of walls and costs no more. */
record PathSmoother(NavGrid grid, @Nullable ExtraCost extraCost) {
    /** How far from walls a straightened path stays, in metres. */
    private static final double CLEARANCE = 0.4;

    /** The most steps that become one line, which keeps the work in proportion to the path's length. */
    private static final int LONGEST = 100;

    private static final double SAMPLES_A_METRE = 3;
    private static final double ROUNDING = 1e-6;

    /** Tells whether the straight line is a cheapest way, so that no search is needed. */
    boolean isPlainSailing(Spot from, Spot to) {
        return grid.links().open().isEmpty()
                && Raycasts.isClear(grid, from, to, CLEARANCE)
                && priceOf(from, to) <= from.distanceTo(to) + ROUNDING;
    }

    List<Waypoint> straighten(Spot from, List<Waypoint> cells, Spot to) {
        List<Waypoint> steps = new ArrayList<>(cells);
        steps.add(new Waypoint(to, null));
        List<Waypoint> corners = new ArrayList<>();
        Spot anchor = from;
        int skipped = 0;
        for (int i = 0; i < steps.size(); i++) {
            Waypoint step = steps.get(i);
            if (i + 1 < steps.size() && skipped < LONGEST && canSkip(anchor, step, steps.get(i + 1))) {
                skipped++;
            } else {
                corners.add(step);
                anchor = step.at();
                skipped = 0;
            }
        }
        return corners;
    }

    private boolean canSkip(Spot anchor, Waypoint step, Waypoint next) {
        return step.via() == null
                && next.via() == null
                && Raycasts.isClear(grid, anchor, next.at(), CLEARANCE)
                && priceOf(anchor, next.at()) <= priceOf(anchor, step.at()) + priceOf(step.at(), next.at()) + ROUNDING;
    }

    private double priceOf(Spot from, Spot to) {
        double length = from.distanceTo(to);
        if (extraCost == null && !grid.hasCosts()) {
            return length;
        }
        int samples = (int) (length * SAMPLES_A_METRE) + 1;
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            int cell = grid.cellAt(from.towards(to, length * (i + 0.5) / samples));
            sum += grid.costOf(cell) + (extraCost == null ? 0 : extraCost.at(grid.xOf(cell), grid.yOf(cell)));
        }
        return length * sum / samples;
    }
}
