package dev.wits.world.steer;

import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Ballistics;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import org.jspecify.annotations.Nullable;

/**
 * Makes for a place, or for someone. Many steps may pass before its action next runs, so it follows a target that moves
 * by itself, and waits where it arrives.
 */
public final class SeekBehavior extends SteeringBehavior {
    /** The furthest that a pursuer looks ahead, in seconds. */
    private static final double FORESIGHT = 2;

    private final Manner manner;
    private double goalX;
    private double goalY;
    private double goalZ;
    private double within;
    private @Nullable TrackedBody target;

    /** Whether a step has passed since its action gave it the goal. */
    private boolean stale;

    private boolean arrived;

    /** How it closes in. */
    public enum Manner {
        SEEK,
        ARRIVE,
        PURSUE
    }

    public SeekBehavior(Manner manner) {
        this.manner = manner;
    }

    /** Sets the goal, who is there if anyone, and how near is near enough, in metres. */
    public void aim(Spot goal, @Nullable TrackedBody who, double nearEnough) {
        goalX = goal.x();
        goalY = goal.y();
        goalZ = goal.z();
        target = who;
        within = nearEnough;
        stale = false;
        arrived = false;
    }

    /** Tells whether it has reached someone since its action last ran, and still stands where it did so. */
    public boolean hasCaught(@Nullable TrackedBody who) {
        return arrived && who != null && who.equals(target) && owner().isWithin(goal(), within);
    }

    /** Returns the place that it steers at from another, which for a pursuer is ahead of the goal. */
    private Spot aimFrom(Spot here) {
        if (manner != Manner.PURSUE || target == null) {
            return goal();
        }
        Vector2 velocity = Vector2.velocityOf(target);
        Spot meeting = Ballistics.intercept(here.withZ(goalZ), goal(), new Spot(velocity.x(), velocity.y()), speed());
        Spot furthest = velocity.times(FORESIGHT).from(goal());
        return meeting == null ? furthest : goal().towards(meeting, goal().distanceTo(furthest));
    }

    @Override
    void reset() {
        target = null;
        arrived = false;
    }

    @Override
    void steer(SteeringAgent steered) {
        if (stale && !arrived && target != null && !target.isGone()) {
            goalX = target.x();
            goalY = target.y();
            goalZ = target.z();
        }
        stale = true;
        Spot here = steered.tracked().spot();
        arrived = steered.isWithin(goal(), within);
        if (arrived) {
            steered.halt();
        } else {
            ask(steered.reach(aimFrom(here), speed(), manner == Manner.ARRIVE));
        }
    }

    @Override
    void limitStep(SteeringAgent steered) {
        if (speed() > 0) {
            steered.stopWithin(goalX, goalY, within);
        }
    }

    private Spot goal() {
        return new Spot(goalX, goalY, goalZ);
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        goalX = saved.number("goalX", goalX);
        goalY = saved.number("goalY", goalY);
        // Older saves have no heights.
        goalZ = saved.reader() == null || saved.reader().has("goalZ") ? saved.number("goalZ", goalZ) : 0;
        within = saved.number("within", within);
        stale = saved.bool("stale", stale);
        arrived = saved.bool("arrived", arrived);
        target = saved.optional(
                target, (tracked, out) -> tracked.saveAs("target", out), in -> bodies.restored(in, "target"));
    }
}
