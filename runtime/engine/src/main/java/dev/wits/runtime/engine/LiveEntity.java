package dev.wits.runtime.engine;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.engine.observe.CapturedBody;
import dev.wits.runtime.engine.observe.InputCapture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity. The object's identity is the handle's generation: a body that is added again gets a new one. */
public final class LiveEntity implements Entity {
    public final LiveSimulation simulation;
    private final InputCapture capture;
    private final long id;
    private final Body body;
    public boolean exists = true;

    public @Nullable LiveAgent agent;

    /** The entities with its name that were added just before and after it. */
    public @Nullable LiveEntity earlierNamesake;

    @Nullable
    LiveEntity laterNamesake;

    LiveEntity(LiveSimulation simulation, long id, Body body) {
        this.simulation = simulation;
        this.capture = simulation.capture;
        this.id = id;
        this.body = body;
    }

    /** Makes what stands for a saved entity that has not been restored. */
    public static LiveEntity gone(LiveSimulation simulation) {
        LiveEntity entity = new LiveEntity(simulation, 0, LiveSimulation.NO_BODY);
        entity.exists = false;
        return entity;
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public String name() {
        String name = body.name();
        return name.isEmpty() ? "entity-" + id : name;
    }

    @Override
    public boolean exists() {
        return exists;
    }

    @Override
    public Body body() {
        return body;
    }

    /** Returns its body for a behaviour to read, which a witness may hear of. */
    public Body seen() {
        return capture.isListening() ? new CapturedBody(this) : body;
    }

    @Override
    public @Nullable LiveAgent agent() {
        return agent;
    }

    /** Hash tables then hold entities in order, and so a garbage collector leaves their agents in order too. */
    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return name();
    }

    /** Returns a body's side, or "" where the game gives null for none. */
    public static String sideOf(Body body) {
        return Objects.requireNonNullElse(body.side(), "");
    }
}
