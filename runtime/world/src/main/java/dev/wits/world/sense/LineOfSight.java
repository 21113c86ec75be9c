package dev.wits.world.sense;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.spatial.TrackedBody;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the game's world who can see what. The level's walls count only as far as that world lets the kit answer. */
public final class LineOfSight {

    /** How far an obstruction is looked for in a world with no edges, in metres. */
    private static final double HORIZON = 10_000;

    private final Supplier<World> world;
    private final NavGrid grid;
    private final View viewer = new View();
    private final View subject = new View();

    public LineOfSight(Supplier<World> world, NavGrid grid) {
        this.world = world;
        this.grid = grid;
    }

    public boolean sees(Target from, Target to) {
        return world.get().lineOfSight(from, to);
    }

    public boolean sees(TrackedBody from, Target to) {
        return sees(viewer.of(from), to);
    }

    public boolean sees(TrackedBody from, TrackedBody to) {
        return sees(from, subject.of(to));
    }

    /** Tells whether a place on the ground is in sight. */
    public boolean sees(Target from, Spot to) {
        return sees(from, subject.at(to, 0));
    }

    /** Returns how far a tracked body sees along a heading at its own height, up to a range. */
    public double reach(TrackedBody from, double heading, double range) {
        double furthest = Math.min(range, grid.hasEdges() ? grid.width() + grid.height() : HORIZON);
        DoublePredicate seesAhead = distance -> sees(
                from,
                subject.at(from.spot().ahead(heading, distance), from.body().z()));
        return seesAhead.test(furthest) ? range : Raycasts.bisect(furthest, seesAhead);
    }

    /** A tracked body or a place as a target. It is used again for each question, so that sensing allocates nothing. */
    private static final class View implements Target {
        private @Nullable TrackedBody tracked;
        private double x;
        private double y;
        private double z;

        Target of(TrackedBody shown) {
            tracked = shown;
            return this;
        }

        Target at(Spot spot, double height) {
            tracked = null;
            x = spot.x();
            y = spot.y();
            z = height;
            return this;
        }

        @Override
        public double x() {
            return tracked == null ? x : tracked.x();
        }

        @Override
        public double y() {
            return tracked == null ? y : tracked.y();
        }

        @Override
        public double z() {
            return tracked == null ? z : tracked.body().z();
        }

        @Override
        public double facing() {
            return tracked == null ? 0 : tracked.body().facing();
        }

        @Override
        public @Nullable Entity entity() {
            return tracked == null ? null : tracked.entity();
        }
    }
}
