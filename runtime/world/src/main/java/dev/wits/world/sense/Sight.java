package dev.wits.world.sense;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the game's world who can see what. The level's walls count only as far as that world lets the kit answer. */
public final class Sight {
    /** In metres. */
    private static final double PRECISION = 0.02;

    /** How far an obstruction is looked for in a world with no edges, in metres. */
    private static final double HORIZON = 10_000;

    private final Supplier<World> world;
    private final Ground ground;
    private final View viewer = new View();
    private final View subject = new View();

    public Sight(Supplier<World> world, Ground ground) {
        this.world = world;
        this.ground = ground;
    }

    public boolean sees(Target from, Target to) {
        return world.get().lineOfSight(from, to);
    }

    public boolean sees(Pawn from, Target to) {
        return sees(viewer.of(from), to);
    }

    public boolean sees(Pawn from, Pawn to) {
        return sees(from, subject.of(to));
    }

    /** Tells whether a place on the ground is in sight. */
    public boolean sees(Target from, Spot to) {
        return sees(from, subject.at(to, 0));
    }

    /** Returns how far a pawn sees along a heading at its own height, up to a range. */
    public double reach(Pawn from, double heading, double range) {
        double furthest = Math.min(range, ground.hasEdges() ? ground.width() + ground.height() : HORIZON);
        if (seesAhead(from, heading, furthest)) {
            return range;
        }
        double seen = 0;
        for (double step = furthest / 2; step > PRECISION; step /= 2) {
            if (seesAhead(from, heading, seen + step)) {
                seen += step;
            }
        }
        return seen;
    }

    private boolean seesAhead(Pawn from, double heading, double distance) {
        return sees(
                from,
                subject.at(from.spot().ahead(heading, distance), from.body().z()));
    }

    /** A pawn or a place as a target. It is used again for each question, so that sensing allocates nothing. */
    private static final class View implements Target {
        private @Nullable Pawn pawn;
        private double x;
        private double y;
        private double z;

        Target of(Pawn shown) {
            pawn = shown;
            return this;
        }

        Target at(Spot spot, double height) {
            pawn = null;
            x = spot.x();
            y = spot.y();
            z = height;
            return this;
        }

        @Override
        public double x() {
            return pawn == null ? x : pawn.x();
        }

        @Override
        public double y() {
            return pawn == null ? y : pawn.y();
        }

        @Override
        public double z() {
            return pawn == null ? z : pawn.body().z();
        }

        @Override
        public double facing() {
            return pawn == null ? 0 : pawn.body().facing();
        }

        @Override
        public @Nullable Entity entity() {
            return pawn == null ? null : pawn.entity();
        }
    }
}
