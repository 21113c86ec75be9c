package dev.wits.world.state;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.TrackedBody;

/** Something that is over in an instant, kept for a moment so that a watcher can see it. */
public record DebugMark(Kind kind, double time, TrackedBody maker, Spot from, Spot to, double radius) {
    /** How long one is kept, in seconds. */
    public static final double LIFE = 0.8;

    /** What happened. */
    public enum Kind {
        NOISE,
        /** Facts went from one to another. */
        TELLING,
        /** A target was led, from where it was to where it will be. */
        LEAD,
        LOB
    }

    void save(StateWriter out) {
        out.put("kind", kind.name()).put("time", time).put("radius", radius);
        maker.saveAs("maker", out);
        SavedSpots.put(out, "from", from);
        SavedSpots.put(out, "to", to);
    }

    static DebugMark restore(StateReader in, TrackedBody maker) {
        return new DebugMark(
                Kind.valueOf(in.text("kind")),
                in.number("time"),
                maker,
                SavedSpots.one(in, "from"),
                SavedSpots.one(in, "to"),
                in.number("radius"));
    }
}
