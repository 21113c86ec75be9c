package dev.wits.world.steer;

import dev.wits.world.aim.Ballistics;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.SavedFields;
import org.jspecify.annotations.Nullable;

/**
 * Makes for a place, or for someone. Many steps may pass before its action next runs, so it follows a target that moves
 * by itself, and waits where it arrives.
 */
public final class Approach extends Urge {
    /** The furthest that a pursuer looks ahead, in seconds. */
    private static final double FORESIGHT = 2;

    private final Manner manner;
    private double goalX;
    private double goalY;
    private double within;
    private @Nullable Pawn target;

    /** Whether a step has passed since its action gave it the goal. */
    private boolean stale;

    private boolean arrived;

    /** How it closes in. */
    public enum Manner {
        SEEK,
        ARRIVE,
        PURSUE
    }

    public Approach(Manner manner) {
        this.manner = manner;
    }

    /** Sets the goal, who is there if anyone, and how near is near enough, in metres. */
    public void aim(Spot goal, @Nullable Pawn who, double nearEnough) {
        goalX = goal.x();
        goalY = goal.y();
        target = who;
        within = nearEnough;
        stale = false;
        arrived = false;
    }

    /** Tells whether it has reached someone since its action last ran, and still stands where it did so. */
    public boolean hasCaught(@Nullable Pawn who, Spot here) {
        return arrived && who != null && who.equals(target) && here.distanceTo(goal()) <= within;
    }

    /** Returns the place that it steers at from another, which for a pursuer is ahead of the goal. */
    private Spot aimFrom(Spot here) {
        if (manner != Manner.PURSUE || target == null) {
            return goal();
        }
        Arrow velocity = Arrow.velocityOf(target);
        Spot meeting = Ballistics.intercept(here, goal(), velocity, speed());
        Spot furthest = velocity.times(FORESIGHT).from(goal());
        return meeting == null ? furthest : goal().towards(meeting, goal().distanceTo(furthest));
    }

    @Override
    void reset() {
        target = null;
        arrived = false;
    }

    @Override
    void steer(Helm helm) {
        if (stale && !arrived && target != null && !target.isGone()) {
            goalX = target.x();
            goalY = target.y();
        }
        stale = true;
        Spot here = helm.pawn().spot();
        arrived = here.distanceTo(goal()) <= within;
        if (arrived) {
            helm.halt();
        } else {
            ask(helm.reach(aimFrom(here), speed(), manner == Manner.ARRIVE));
        }
    }

    @Override
    void limitStep(Helm helm) {
        if (speed() > 0) {
            helm.stopWithin(goalX, goalY, within);
        }
    }

    private Spot goal() {
        return new Spot(goalX, goalY);
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        goalX = saved.number("goalX", goalX);
        goalY = saved.number("goalY", goalY);
        within = saved.number("within", within);
        stale = saved.bool("stale", stale);
        arrived = saved.bool("arrived", arrived);
        target = saved.optional(target, (pawn, out) -> pawn.saveAs("target", out), in -> crowd.restored(in, "target"));
    }
}
