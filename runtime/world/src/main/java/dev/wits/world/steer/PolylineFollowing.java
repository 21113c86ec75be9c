package dev.wits.world.steer;

import static java.util.Objects.requireNonNull;

import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;
import org.jspecify.annotations.Nullable;

/** Steers along a track, slows for its bends, and waits at its end. */
public final class PolylineFollowing extends SteeringBehavior {
    /** It aims this many seconds down the track, and at least so many metres. */
    private static final double FORESIGHT = 0.4;

    private static final double LEAST_AHEAD = 1;

    /** The share of its acceleration that it counts on in a bend. */
    private static final double GRIP = 0.6;

    /** In metres. */
    private static final double ARRIVED = 0.3;

    private @Nullable Polyline track;

    /** How far along the track it has come, in metres. */
    private double along;

    /** Whether it is aiming at the end. */
    private boolean ending;

    /** Starts on a track at the point that is nearest to a place. */
    public void follow(Polyline line, Spot from) {
        track = line;
        along = line.nearest(from, 0, line.length());
        ending = !line.loops && along + LEAST_AHEAD >= line.length();
    }

    public Polyline track() {
        return requireNonNull(track);
    }

    /** Tells whether its body has come to the end. */
    public boolean hasArrived() {
        return ending && owner().gapTo(end()) <= ARRIVED;
    }

    /** Returns a measure in metres that falls as a body gets back to the track, and on along it. */
    public double toGo() {
        return owner().gapTo(track().at(along)) - along;
    }

    @Override
    void steer(SteeringAgent steered) {
        Polyline line = track();
        Spot here = steered.tracked().spot();
        double ahead = Math.max(LEAST_AHEAD, steered.velocity().length() * FORESIGHT);
        along = line.nearest(here, along, 2 * ahead);
        ending = !line.loops && along + ahead >= line.length();
        if (hasArrived()) {
            steered.halt();
        } else {
            double safe = line.safeSpeed(along, GRIP * steered.acceleration(), speed());
            ask(steered.reach(line.at(along + ahead), safe, ending));
        }
    }

    @Override
    void limitStep(SteeringAgent steered) {
        if (ending) {
            steered.stopWithin(end().x(), end().y(), ARRIVED);
        }
    }

    private Spot end() {
        return track().at(track().length());
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        along = saved.number("along", along);
        ending = saved.bool("ending", ending);
        track = saved.optional(
                track, (line, out) -> line.save(out.group("track")), in -> Polyline.restore(in.group("track")));
    }
}
