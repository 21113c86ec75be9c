package dev.wits.world.sense;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import org.jspecify.annotations.Nullable;

/** One of the kit's places as the game sees it. It is used again for each question, so that sensing allocates nothing. */
final class TargetView implements Target {
    private @Nullable TrackedBody tracked;
    private double x;
    private double y;
    private double z;

    Target of(TrackedBody shown, Frame frame) {
        return at(shown, shown.x(), shown.y(), shown.z(), frame);
    }

    /** Shows a place in the kit's frame, which may be a point of a body. */
    Target at(@Nullable TrackedBody owner, double kitX, double kitY, double kitZ, Frame frame) {
        tracked = owner;
        x = frame.gameX(kitX);
        y = frame.gameY(kitY, kitZ);
        z = frame.gameZ(kitY, kitZ);
        return this;
    }

    @Nullable
    TrackedBody tracked() {
        return tracked;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double z() {
        return z;
    }

    @Override
    public double facing() {
        return tracked == null ? 0 : tracked.body().facing();
    }

    @Override
    public @Nullable Entity entity() {
        return tracked == null ? null : tracked.entity();
    }
}
