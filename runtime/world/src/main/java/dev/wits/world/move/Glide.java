package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.TrackedBody;

/**
 * The straight stretch that a coasting body is on, along which nothing needs looking at. Most of a crowd is on one in
 * most ticks, outside any budget, so this reads no corner and is {@link Gait}'s base, which saves trips to memory.
 */
abstract class Glide {
    /** A version that the ground never has. */
    private static final int STALE = -1;

    /** In metres: more than a game that keeps its places in floats is off by. */
    private static final double ROUNDING = 1e-4;

    final TrackedBody tracked;

    /** Where its latest step left it. */
    double leftX;

    double leftY;

    /** The facing that it has once it has turned to its next corner, or NaN. Working that out again is slow. */
    double aimed = Double.NaN;

    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private double secondsLeft;
    private double secondsGlided;

    /** That of the ground on which the way was seen to be open. */
    private int version = STALE;

    Glide(TrackedBody tracked) {
        this.tracked = tracked;
    }

    /** Tells whether a change to the level has put something in the way to a place ahead. */
    abstract boolean isBarredFrom(Spot place);

    final void beginGlide(Spot end, double seconds, int groundVersion) {
        velocityX = (end.x() - leftX) / seconds;
        velocityY = (end.y() - leftY) / seconds;
        velocityZ = (end.z() - tracked.z()) / seconds;
        secondsLeft = seconds;
        version = groundVersion;
    }

    /** Goes on for so many seconds and returns true, unless that would end the stretch or something is in the way. */
    final boolean glide(double seconds, int groundVersion) {
        if (seconds >= secondsLeft || wasMoved(0) || (version != groundVersion && isBarredFrom(after(secondsLeft)))) {
            return false;
        }
        version = groundVersion;
        if (tracked.body().facing() != aimed) {
            double heading = StrictMath.toDegrees(StrictMath.atan2(velocityY, velocityX));
            aimed = tracked.turnTo(heading, seconds) ? tracked.body().facing() : Double.NaN;
        }
        Spot to = after(seconds);
        if (velocityZ == 0) {
            tracked.moveTo(to);
        } else {
            tracked.placeAt(to);
        }
        leftX = tracked.x();
        leftY = tracked.y();
        secondsGlided += seconds;
        // If the game has held the body back or moved it aside, the next step is aimed afresh.
        secondsLeft = Math.abs(leftX - to.x()) + Math.abs(leftY - to.y()) < ROUNDING ? secondsLeft - seconds : 0;
        return true;
    }

    private Spot after(double seconds) {
        return new Spot(leftX + velocityX * seconds, leftY + velocityY * seconds, tracked.z() + velocityZ * seconds);
    }

    /** Returns the seconds that it has glided, which its route and its stuck detector have yet to count. */
    final double endGlide() {
        double seconds = secondsGlided;
        velocityX = 0;
        velocityY = 0;
        velocityZ = 0;
        secondsLeft = 0;
        secondsGlided = 0;
        return seconds;
    }

    /** Tells whether anything else has moved it further than so many metres since its latest step. */
    final boolean wasMoved(double metres) {
        return Math.abs(tracked.x() - leftX) > metres || Math.abs(tracked.y() - leftY) > metres;
    }

    final void saveGlide(StateWriter out, Ground ground) {
        if (secondsLeft != 0 || secondsGlided != 0) {
            fields(SavedFields.to(
                    out.group("glide").put("ground", ground.hash()).put("open", version == ground.version())));
        }
    }

    final void restoreGlide(StateReader in, Ground ground) {
        if (in.has("glide")) {
            StateReader saved = in.group("glide");
            fields(SavedFields.from(saved));
            version = saved.bool("open") && saved.longInteger("ground") == ground.hash() ? ground.version() : STALE;
        }
    }

    private void fields(SavedFields saved) {
        velocityX = saved.number("velocityX", velocityX);
        velocityY = saved.number("velocityY", velocityY);
        velocityZ = saved.number("velocityZ", velocityZ);
        secondsLeft = saved.number("secondsLeft", secondsLeft);
        secondsGlided = saved.number("secondsGlided", secondsGlided);
    }
}
