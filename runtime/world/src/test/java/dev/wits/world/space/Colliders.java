package dev.wits.world.space;

import dev.wits.runtime.Target;
import dev.wits.world.body.Sight;
import dev.wits.world.body.Spot;
import java.util.List;

/** A game's own physics: solid blocks, each from its least corner to its greatest. A ray that touches one is stopped. */
record Colliders(Axes axes, List<double[]> blocks) implements Sight {
    static double[] block(double x, double y, double z, double toX, double toY, double toZ) {
        return new double[] {x, y, z, toX, toY, toZ};
    }

    @Override
    public boolean isClear(Target eye, Target point) {
        Spot from = axes.plain(eye);
        Spot to = axes.plain(point);
        double[] start = {from.x(), from.y(), from.z()};
        double[] end = {to.x(), to.y(), to.z()};
        return blocks.stream().noneMatch(block -> hits(block, start, end));
    }

    private static boolean hits(double[] block, double[] start, double[] end) {
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 3; axis++) {
            double step = end[axis] - start[axis];
            double near = (block[axis] - start[axis]) / step;
            double far = (block[axis + 3] - start[axis]) / step;
            enters = Math.max(enters, Math.min(near, far));
            leaves = Math.min(leaves, Math.max(near, far));
        }
        return enters <= leaves;
    }
}
