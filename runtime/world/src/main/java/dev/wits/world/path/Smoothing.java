package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Rays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Straightens a path of cells wherever that keeps clear of walls and costs no more. */
record Smoothing(Ground ground, @Nullable Surcharge surcharge) {
    /** How far from walls a straightened path stays, in metres. */
    private static final double CLEARANCE = 0.4;

    /** The most steps that become one line, which keeps the work in proportion to the path's length. */
    private static final int LONGEST = 100;

    private static final double SAMPLES_A_METRE = 3;
    private static final double ROUNDING = 1e-6;

    /** Tells whether the straight line is a cheapest way, so that no search is needed. */
    boolean isPlainSailing(Spot from, Spot to) {
        return ground.links().open().isEmpty()
                && Rays.isClear(ground, from, to, CLEARANCE)
                && priceOf(from, to) <= from.distanceTo(to) + ROUNDING;
    }

    List<Corner> straighten(Spot from, List<Corner> cells, Spot to) {
        List<Corner> steps = new ArrayList<>(cells);
        steps.add(new Corner(to, null));
        List<Corner> corners = new ArrayList<>();
        Spot anchor = from;
        int skipped = 0;
        for (int i = 0; i < steps.size(); i++) {
            Corner step = steps.get(i);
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

    private boolean canSkip(Spot anchor, Corner step, Corner next) {
        return step.via() == null
                && next.via() == null
                && Rays.isClear(ground, anchor, next.at(), CLEARANCE)
                && priceOf(anchor, next.at()) <= priceOf(anchor, step.at()) + priceOf(step.at(), next.at()) + ROUNDING;
    }

    private double priceOf(Spot from, Spot to) {
        double length = from.distanceTo(to);
        if (surcharge == null && !ground.hasCosts()) {
            return length;
        }
        int samples = (int) (length * SAMPLES_A_METRE) + 1;
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            int cell = ground.cellAt(from.towards(to, length * (i + 0.5) / samples));
            sum += ground.costOf(cell) + (surcharge == null ? 0 : surcharge.at(ground.xOf(cell), ground.yOf(cell)));
        }
        return length * sum / samples;
    }
}
