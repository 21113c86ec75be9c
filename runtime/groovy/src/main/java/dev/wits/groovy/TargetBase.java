package dev.wits.groovy;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.MutableTarget;
import org.jspecify.annotations.Nullable;

/** A script's entity or place. Each project gets a subclass, {@code Target}, with a getter for each property. */
public class TargetBase extends ScriptPosition {
    private Point point = new Point(0, 0, 0);
    private @Nullable LiveEntity followed;
    private @Nullable ScriptRun run;

    final TargetBase standingFor(MutableTarget spot, ScriptRun given) {
        point = new Point(spot.x(), spot.y(), spot.z());
        followed = spot.entity();
        run = given;
        return this;
    }

    public final @Nullable Object $read(int property) {
        return requireNonNull(run).property(this, property);
    }

    @Override
    final Point point() {
        return point;
    }

    @Override
    final @Nullable LiveEntity followed() {
        return followed;
    }

    @Override
    final Space space() {
        return requireNonNull(run).space();
    }
}
