package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.TrackedBody;
import java.util.Arrays;

/** What one tracked body knows of another. Times are in seconds of game time. */
@SuppressWarnings("EnumOrdinal") // A table of times is far smaller than an EnumMap, and a crowd has many facts.
public final class Fact {
    private static final int SENSES = Sense.values().length;

    private final TrackedBody subject;

    /** When each sense last had news of it. */
    private final double[] times = new double[SENSES];

    private double x;
    private double y;
    private double z;

    /** When the subject was at that place, which for hearsay is earlier than the news came. */
    private double placedAt = Double.NEGATIVE_INFINITY;

    private double peak;
    private double fadesFrom;
    private double fadeTime = 1;

    Fact(TrackedBody subject) {
        this.subject = subject;
        Arrays.fill(times, Double.NEGATIVE_INFINITY);
    }

    public TrackedBody subject() {
        return subject;
    }

    /** Returns where the subject was last known to be. */
    public Spot place() {
        return new Spot(x, y, z);
    }

    /** Returns from 0, for forgotten, to 1. */
    public double confidence(double now) {
        return subject.isGone() ? 0 : Math.max(0, peak - Math.max(0, now - fadesFrom) / fadeTime);
    }

    /** Returns the seconds since a sense had news of it, which is infinite if it never has. */
    public double age(Sense sense, double now) {
        return now - times[sense.ordinal()];
    }

    /**
     * Takes in a sensor's finding.
     *
     * @param steady how long it holds before it fades, which is until the sensor is next due
     * @param fade how long it would take to fade from 1 to 0
     */
    void sensed(Sense sense, Spot where, double confidence, double now, double steady, double fade) {
        // A weak sense must not keep alive what a strong one found.
        if (confidence >= confidence(now)) {
            peak = Math.min(1, confidence);
            fadesFrom = now + steady;
            fadeTime = fade;
        }
        place(sense, where, now, now);
    }

    /** Takes in a teammate's fact. It goes on fading as theirs does, so that two cannot keep a rumour alive. */
    void told(Fact theirs, double trust, double now) {
        double confidence = trust * theirs.confidence(now);
        if (confidence > confidence(now)) {
            peak = confidence;
            fadesFrom = now;
            fadeTime = theirs.fadeTime;
        }
        if (theirs.placedAt > placedAt) {
            place(Sense.TOLD, theirs.place(), theirs.placedAt, now);
        }
    }

    private void place(Sense sense, Spot where, double when, double now) {
        x = where.x();
        y = where.y();
        z = where.z();
        placedAt = when;
        times[sense.ordinal()] = now;
        times[Sense.ANY.ordinal()] = now;
    }

    void save(StateWriter out) {
        subject.saveAs("subject", out);
        out.put("times", times)
                .put("x", x)
                .put("y", y)
                .put("z", z)
                .put("placedAt", placedAt)
                .put("peak", peak)
                .put("fadesFrom", fadesFrom)
                .put("fadeTime", fadeTime);
    }

    /** Takes how many seconds the clock is ahead of the one that was saved. */
    void restore(StateReader in, double shift) {
        double[] saved = in.numbers("times");
        Arrays.setAll(times, sense -> saved[sense] + shift);
        x = in.number("x");
        y = in.number("y");
        // A save from before the kit knew of heights has none, and then the subject's own is the best guess.
        z = in.has("z") ? in.number("z") : subject.z();
        peak = in.number("peak");
        fadeTime = in.number("fadeTime");
        placedAt = in.number("placedAt") + shift;
        fadesFrom = in.number("fadesFrom") + shift;
    }
}
