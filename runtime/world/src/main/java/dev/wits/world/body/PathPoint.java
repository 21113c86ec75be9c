package dev.wits.world.body;

import dev.wits.runtime.Vector;
import org.jspecify.annotations.Nullable;

/**
 * A corner of a path that a {@link Navigation} has found.
 *
 * @param link how a body gets there from the corner before, or null if it walks
 * @param seconds how long that link takes. A jump arcs as high as it must to be in the air for so long
 */
public record PathPoint(Vector at, @Nullable LinkKind link, double seconds) {
    /** Copies the place. It refuses a place or a time that is not finite, and a negative time. */
    public PathPoint {
        if (!Double.isFinite(at.x() + at.y() + at.z() + seconds) || seconds < 0) {
            throw new IllegalArgumentException(
                    "A path needs finite places, and times of 0 seconds or more, not " + at + " and " + seconds);
        }
        at = Vector.of(at.x(), at.y(), at.z());
    }

    /** Makes one that is walked to. */
    public PathPoint(Vector at) {
        this(at, null, 0);
    }
}
