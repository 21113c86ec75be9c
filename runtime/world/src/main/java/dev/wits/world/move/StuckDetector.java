package dev.wits.world.move;

import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedFields;

/**
 * Tells a walker that the game holds back from one that gets on. It sums how much nearer each step really brought the
 * body to the place that the step made for, so detours and goals that move count as progress, and jitter cancels out.
 */
final class StuckDetector {
    static final String STUCK = "It is stuck: the game does not let its body get any further";

    /** The seconds of walking that are judged together. */
    private static final double PERIOD = 2.5;

    /** The periods without a gain that it takes to be stuck. One may be a knock backwards. */
    private static final int MOST_SETBACKS = 2;

    /** A period must gain so many metres or, at a crawl, this share of the strides that were tried. */
    private static final double GAIN = 0.02;

    private static final double SHARE = 0.1;

    /** The share of all other movement that counts against a gain, so that sliding to and fro along a fence is none. */
    private static final double ASIDE = 0.25;

    private double fromX;
    private double fromY;
    private double aimX;
    private double aimY;

    /** How far the latest step began from its aim, or NaN if that step has been counted. */
    private double distanceBefore = Double.NaN;

    private double seconds;
    private double tried;
    private double gained;

    /** How far it is behind the best that it had done at the end of a period, in metres. */
    private double lost;

    private int setbacks;

    /** Notes a step that has just been tried. What came of it is known only when the game has had its turn. */
    void tried(double fromX, double fromY, Spot aim, double stride, double stepSeconds) {
        this.fromX = fromX;
        this.fromY = fromY;
        aimX = aim.x();
        aimY = aim.y();
        distanceBefore = distanceToAim(fromX, fromY);
        tried += stride;
        seconds += stride > 0 ? stepSeconds : 0;
    }

    /** Makes the step that was tried last longer, towards the same aim. */
    void wentOn(double stride, double moreSeconds) {
        tried += stride;
        seconds += moreSeconds;
    }

    /** Takes where the body is before its next step, and tells whether it has stopped getting anywhere. */
    boolean isStuckAt(double x, double y) {
        if (!Double.isNaN(distanceBefore)) {
            double nearer = distanceBefore - distanceToAim(x, y);
            double moved = new Spot(x, y).distanceTo(new Spot(fromX, fromY));
            gained += nearer - ASIDE * (moved - Math.abs(nearer));
            distanceBefore = Double.NaN;
        }
        if (seconds >= PERIOD) {
            double enough = Math.min(GAIN, SHARE * tried);
            if (gained < enough) {
                setbacks++;
            } else if (gained >= lost + enough) {
                setbacks = 0;
            }
            lost = Math.max(0, lost - gained);
            beginPeriod();
        }
        return isStuck();
    }

    boolean isStuck() {
        return setbacks >= MOST_SETBACKS;
    }

    void reset() {
        distanceBefore = Double.NaN;
        lost = 0;
        setbacks = 0;
        beginPeriod();
    }

    private void beginPeriod() {
        seconds = 0;
        tried = 0;
        gained = 0;
    }

    private double distanceToAim(double x, double y) {
        return new Spot(x, y).distanceTo(new Spot(aimX, aimY));
    }

    void fields(SavedFields saved) {
        fromX = saved.number("fromX", fromX);
        fromY = saved.number("fromY", fromY);
        aimX = saved.number("aimX", aimX);
        aimY = saved.number("aimY", aimY);
        distanceBefore = saved.number("distanceBefore", distanceBefore);
        seconds = saved.number("seconds", seconds);
        tried = saved.number("tried", tried);
        gained = saved.number("gained", gained);
        lost = saved.number("lost", lost);
        setbacks = saved.integer("setbacks", setbacks);
    }
}
