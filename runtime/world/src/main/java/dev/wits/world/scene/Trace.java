package dev.wits.world.scene;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.save.Spots;

/** Something that is over in an instant, kept for a moment so that a watcher can see it. */
public record Trace(Kind kind, double time, Pawn maker, Spot from, Spot to, double radius) {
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
        Spots.put(out, "from", from);
        Spots.put(out, "to", to);
    }

    static Trace restore(StateReader in, Pawn maker) {
        return new Trace(
                Kind.valueOf(in.text("kind")),
                in.number("time"),
                maker,
                Spots.one(in, "from"),
                Spots.one(in, "to"),
                in.number("radius"));
    }
}
