package dev.wits.world.sense;

import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.body.Sight;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the game's world who can see what. A world that lets the kit answer gets {@link #byRays}, whose rays go to the
 * game's {@link Sight} or else to the level. Targets are in the game's frame, and spots in the kit's.
 */
public final class LineOfSight {
    /** Where the eyes and the middle of a body are, as shares of its height. */
    private static final double EYES = 0.9;

    private static final double MIDDLE = 0.5;

    /** A ray that ends on a floor would hit it, so it ends this many metres above. */
    private static final double CLEARANCE = 0.05;

    /** A place on a navmesh may lie this many metres under the floor that it stands for. */
    private static final double SUNK = 0.2;

    private final Supplier<World> world;
    private final BodyIndex bodies;
    private final LevelRays level;
    private final TargetView viewer = new TargetView();
    private final TargetView subject = new TargetView();
    private final TargetView rayStart = new TargetView();
    private final TargetView rayEnd = new TargetView();
    private @Nullable Sight own;

    public LineOfSight(Supplier<World> world, BodyIndex bodies, LevelRays level) {
        this.world = world;
        this.bodies = bodies;
        this.level = level;
    }

    /** Has the game cast the rays or, with null, the level. */
    public void use(@Nullable Sight sight) {
        own = sight;
    }

    public boolean sees(Target from, Target to) {
        return world.get().lineOfSight(from, to);
    }

    public boolean sees(TrackedBody from, Target to) {
        return sees(viewer.of(from, bodies.frame()), to);
    }

    public boolean sees(TrackedBody from, TrackedBody to) {
        return sees(from, subject.of(to, bodies.frame()));
    }

    /** Tells whether someone who stood at a place would be in sight. */
    public boolean sees(Target from, Spot to) {
        return sees(from, subject.at(null, to.x(), to.y(), to.z(), bodies.frame()));
    }

    /** Returns where a target is, in the kit's frame. */
    public Spot spotOf(Target target) {
        return bodies.frame().toKit(target);
    }

    /** Returns how far a tracked body sees along a heading at its own height, up to a range. */
    public double reach(TrackedBody from, double heading, double range) {
        double furthest = Math.min(range, level.span());
        DoublePredicate seesAhead =
                distance -> sees(viewer.of(from, bodies.frame()), from.spot().ahead(heading, distance));
        return seesAhead.test(furthest) ? range : Raycasts.bisect(furthest, seesAhead);
    }

    /** Tells whether a ray from the eyes of one target reaches the head or the middle of another. */
    public boolean byRays(Target from, Target to) {
        Frame frame = bodies.frame();
        double fromX = frame.kitX(from.x());
        double fromY = frame.kitY(from.y(), from.z());
        double fromZ = frame.kitZ(from.y(), from.z());
        double toX = frame.kitX(to.x());
        double toY = frame.kitY(to.y(), to.z());
        double toZ = frame.kitZ(to.y(), to.z());
        if (own == null && !level.hasHeights()) {
            return level.sees(fromX, fromY, fromZ, toX, toY, toZ);
        }
        TrackedBody looker = trackedOf(from);
        TrackedBody looked = trackedOf(to);
        double eyes = fromZ + Math.max(CLEARANCE, EYES * heightAt(looker, looked, fromX, fromY, fromZ));
        double height = heightAt(looked, looker, toX, toY, toZ);
        return cast(looker, fromX, fromY, eyes, looked, toX, toY, toZ + Math.max(CLEARANCE, EYES * height))
                || (MIDDLE * height > CLEARANCE
                        && cast(looker, fromX, fromY, eyes, looked, toX, toY, toZ + MIDDLE * height));
    }

    /** Tells whether one ray is clear, with its ends as they are. */
    public boolean isClear(Spot from, Spot to) {
        return cast(null, from.x(), from.y(), from.z(), null, to.x(), to.y(), to.z());
    }

    /** Tells whether no wall or floor is between the middles of two bodies. Fog does not count, so the world is not asked. */
    public boolean isOpenBetween(TrackedBody one, TrackedBody other) {
        double from = one.z() + MIDDLE * one.height();
        return cast(one, one.x(), one.y(), from, other, other.x(), other.y(), other.z() + MIDDLE * other.height());
    }

    private @Nullable TrackedBody trackedOf(Target target) {
        if (target instanceof TargetView view) {
            return view.tracked();
        }
        return target.entity() == null ? null : bodies.find(target.entity());
    }

    /**
     * Returns how tall a target is. A place, or a body that does not say, is taken to be as tall as the one at the other
     * end, as far as there is room: it must not reach through a ceiling and be seen from the storey above.
     */
    private double heightAt(@Nullable TrackedBody body, @Nullable TrackedBody other, double x, double y, double z) {
        if (body != null && body.isWalker()) {
            return body.height();
        }
        double height = other == null ? TrackedBody.USUAL_HEIGHT : other.height();
        double lowest = body == null ? SUNK : CLEARANCE;
        while (height > lowest && !cast(body, x, y, z + lowest, other, x, y, z + height)) {
            height /= 2;
        }
        return height;
    }

    private boolean cast(
            @Nullable TrackedBody from,
            double fromX,
            double fromY,
            double fromZ,
            @Nullable TrackedBody to,
            double toX,
            double toY,
            double toZ) {
        return own == null
                ? level.sees(fromX, fromY, fromZ, toX, toY, toZ)
                : own.isClear(
                        rayStart.at(from, fromX, fromY, fromZ, bodies.frame()),
                        rayEnd.at(to, toX, toY, toZ, bodies.frame()));
    }
}
