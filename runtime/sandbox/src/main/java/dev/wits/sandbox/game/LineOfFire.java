package dev.wits.sandbox.game;

import dev.wits.world.Kit;
import dev.wits.world.body.Spot;

/** Says how far shots get. Places are those of feet, in the arena's frame, and a shot flies at chest height above them. */
public record LineOfFire(Kit kit, Axes axes) {
    /** In metres. */
    static final double CHEST = 1.2;

    /** So many halvings find a wall to a ten-thousandth of the range. */
    private static final int HALVINGS = 14;

    public boolean isClear(Spot from, Spot to) {
        return kit.lineOfSight(chestOf(from), chestOf(to));
    }

    /** Returns where a shot through a place ends: at a wall or a floor, or at its range. */
    public Spot end(Spot from, Spot through, double range) {
        if (from.z() == through.z()) {
            double heading = from.headingTo(through);
            return from.ahead(heading, axes.metres(kit.viewDistance(chestOf(from), heading, axes.units(range))));
        }
        double stretch = range / from.distanceTo(through);
        Spot far = new Spot(
                from.x() + stretch * (through.x() - from.x()),
                from.y() + stretch * (through.y() - from.y()),
                from.z() + stretch * (through.z() - from.z()));
        double clear = 0;
        for (int i = 1; i <= HALVINGS; i++) {
            double further = clear + Math.scalb(range, -i);
            clear = isClear(from, from.towards(far, further)) ? further : clear;
        }
        return from.towards(far, clear);
    }

    private Spot chestOf(Spot feet) {
        return axes.toGame(feet.withZ(feet.z() + CHEST));
    }
}
