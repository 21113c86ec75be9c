package dev.wits.runtime.engine.observe;

import dev.wits.runtime.Body;
import dev.wits.runtime.engine.LiveEntity;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An entity's body, as a behaviour reads it while the {@link InputCapture} is listening. */
public record CapturedBody(LiveEntity entity) implements Body {
    /** Reads something from the real body, and tells the input observers. */
    public <T extends @Nullable Object> T read(String what, Function<Body, T> reader) {
        T value = reader.apply(entity.body());
        entity.simulation.capture.tell(inputObserver -> inputObserver.read(entity, what, value));
        return value;
    }

    @Override
    public String name() {
        return entity.body().name();
    }

    @Override
    public String side() {
        return read("Side", LiveEntity::sideOf);
    }

    @Override
    public double x() {
        return read("X", Body::x);
    }

    @Override
    public double y() {
        return read("Y", Body::y);
    }

    @Override
    public double z() {
        return read("Z", Body::z);
    }

    @Override
    public double facing() {
        return read("Facing", Body::facing);
    }

    @Override
    public boolean hasTag(String tag) {
        return read("#" + tag, body -> body.hasTag(tag));
    }

    @Override
    public String role() {
        return read("Role", Body::role);
    }

    @Override
    public double rank() {
        return read("Rank", Body::rank);
    }
}
