package dev.wits.world.mesh.bake;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Flat;
import dev.wits.world.mesh.tile.MeshLink;

/**
 * Sweeps a body along a jump. The body is a capsule of its full radius and height, but for the lowest part, which is a
 * line to its feet: a whole capsule would cut into any slope or stair that it stood on.
 */
public final class JumpSweep {
    /** How far above the feet the capsule begins, in radii. */
    private static final double LEGS = 0.6;

    /** How far from everything the body must be wherever it is tested, in radii. It is also the shortest stride. */
    private static final double MARGIN = 0.04;

    /** How far above the feet the line of the legs begins, in radii, so that it does not touch the floor that they are on. */
    private static final double SOLES = 0.1;

    private static final int CHORDS = 16;

    private JumpSweep() {}

    public static boolean isClear(MeshLink jump, BodySize size, Solids solids) {
        return feetAreClear(jump, SOLES * size.radius(), solids) && bodyIsClear(jump, size, solids);
    }

    /** This is only a rough test, but it is much the quicker, and most jumps that fail, fail it. */
    private static boolean feetAreClear(MeshLink jump, double lift, Solids solids) {
        Spot from = jump.from();
        for (int chord = 1; chord <= CHORDS; chord++) {
            Spot to = jump.at((double) chord / CHORDS);
            if (!solids.isClear(from.x(), from.y(), from.z() + lift, to.x(), to.y(), to.z() + lift)) {
                return false;
            }
            from = to;
        }
        return true;
    }

    /** Each stride is no longer than the room that the body had before it, so nothing is missed between tests. */
    private static boolean bodyIsClear(MeshLink jump, BodySize size, Solids solids) {
        double radius = size.radius();
        double low = (1 + LEGS) * radius;
        double high = Math.max(low, size.height() - radius);
        double fall =
                Math.sqrt(jump.rise() + Math.abs(jump.to().z() - jump.from().z()));
        double topSpeed =
                2 * Flat.length(jump.from().groundDistanceTo(jump.to()), fall * (fall + Math.sqrt(jump.rise())));
        for (double share = 0; share < 1; ) {
            Spot feet = jump.at(share);
            double z = feet.z();
            double room = Math.min(
                    solids.clearance(feet.x(), feet.y(), z + low, z + high, 2 * radius) - radius,
                    solids.clearance(feet.x(), feet.y(), z + SOLES * radius, z + low, radius));
            if (room < MARGIN * radius) {
                return false;
            }
            share += room / topSpeed;
        }
        return true;
    }
}
