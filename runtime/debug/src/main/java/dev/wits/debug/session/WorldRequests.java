package dev.wits.debug.session;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.protocol.message.Place;
import dev.wits.protocol.message.Report.Touched.Kind;
import dev.wits.protocol.message.Request;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Up;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Answers the requests that change the game's bodies, through the code that the game has given for them. */
final class WorldRequests {
    /** The property that is set by moving. */
    static final String POSITION = "position";

    /** Beyond this, a coordinate or an amount is a slip, and sums of such numbers may overflow. */
    private static final double LARGEST = 1e9;

    private final LiveSimulation simulation;
    private final GameHooks hooks;
    private final TouchLog log;
    private final ControlledBody controlled;

    /** Has been moved by a drag that is yet to be logged. */
    private @Nullable Entity dragged;

    WorldRequests(LiveSimulation simulation, GameHooks hooks, TouchLog log, ControlledBody controlled) {
        this.simulation = simulation;
        this.hooks = hooks;
        this.log = log;
        this.controlled = controlled;
    }

    /** Returns false if the request is of another kind. */
    boolean answer(Request request) {
        if (request instanceof Request.Move wanted) {
            reply(wanted.id(), () -> move(wanted));
        } else if (request instanceof Request.Spawn wanted) {
            reply(wanted.id(), () -> spawn(wanted));
        } else if (request instanceof Request.Remove wanted) {
            reply(wanted.id(), () -> remove(entity(wanted.entity())));
        } else if (request instanceof Request.Hurt wanted) {
            reply(wanted.id(), () -> hurt(entity(wanted.entity()), positive(wanted.points())));
        } else if (request instanceof Request.MakeNoise wanted) {
            reply(wanted.id(), () -> makeNoise(vectorOf(wanted.at(), 0), positive(wanted.metres())));
        } else if (request instanceof Request.Control wanted) {
            Long id = wanted.entity();
            reply(wanted.id(), () -> id == null ? controlled.release() : controlled.take(entity(id)));
        } else if (request instanceof Request.Steer wanted) {
            steer(wanted);
        } else {
            return false;
        }
        return true;
    }

    private void reply(long id, Supplier<String> work) {
        try {
            log.accept(id, work.get());
        } catch (RuntimeException thrown) {
            log.refuse(id, GameHooks.refusal(thrown));
        }
    }

    private String move(Request.Move wanted) {
        Entity entity = entity(wanted.entity());
        Body body = entity.body();
        try {
            moveTo(entity, vectorOf(wanted.to(), simulation.up().height(body.y(), body.z())));
            dragged = entity;
        } finally {
            // A drag that ends in a wall has still taken the body some of the way.
            if (!wanted.dragging() && entity.equals(dragged)) {
                dragged = null;
                log.add(Kind.MOVE, entity, moved(entity));
            }
        }
        return moved(entity);
    }

    private void moveTo(Entity entity, Vector place) {
        log.beforeChange();
        GameHooks.offered(hooks.move, "move a body").accept(entity, place);
    }

    private String moved(Entity entity) {
        return "Moved " + entity.name() + " to " + placeOf(entity) + ".";
    }

    private String spawn(Request.Spawn wanted) {
        BiFunction<String, Vector, Entity> spawn = GameHooks.offered(hooks.spawn, "spawn a body");
        List<String> kinds = hooks.kinds.get();
        if (!kinds.contains(wanted.kind())) {
            throw new IllegalArgumentException("The game cannot spawn " + Spelling.quote(wanted.kind()) + ". It has "
                    + String.join(", ", kinds) + ".");
        }
        log.beforeChange();
        Entity entity = spawn.apply(wanted.kind(), vectorOf(wanted.at(), 0));
        return logged(Kind.SPAWN, entity, "Spawned " + entity.name() + " at " + placeOf(entity) + ".");
    }

    private String remove(Entity entity) {
        log.beforeChange();
        GameHooks.offered(hooks.remove, "remove a body").accept(entity);
        return logged(Kind.REMOVE, entity, "Removed " + entity.name() + ".");
    }

    private String hurt(Entity entity, double points) {
        log.beforeChange();
        GameHooks.offered(hooks.hurt, "hurt a body").accept(entity, points);
        return logged(Kind.HURT, entity, "Hurt " + entity.name() + " by " + Numbers.text(points) + ".");
    }

    private String makeNoise(Vector place, double metres) {
        log.beforeChange();
        GameHooks.offered(hooks.noise, "make a noise").accept(place, metres * simulation.unitsPerMetre());
        return logged(Kind.NOISE, null, "Made a noise at " + text(place.x(), place.y(), place.z()) + ".");
    }

    private void steer(Request.Steer wanted) {
        double length = Math.hypot(wanted.x(), wanted.y());
        boolean goes = length > 0 && Double.isFinite(length);
        try {
            controlled.steer(
                    vectorOf(new Place(goes ? wanted.x() / length : 0, goes ? wanted.y() / length : 0, null), 0));
        } catch (RuntimeException thrown) {
            log.connection().complain(GameHooks.refusal(thrown));
        }
    }

    boolean canSet(String property) {
        return hooks.settable().contains(property);
    }

    /** Sets a property that {@link #canSet}, to an item as {@link ListElements} has it. */
    void set(Entity entity, String property, Object item) {
        Object value = item instanceof Point point ? Vector.of(point.x(), point.y(), point.z()) : item;
        if (property.equals(POSITION) && value instanceof Vector place) {
            DoubleStream.of(place.x(), place.y(), place.z()).forEach(WorldRequests::checkSize);
            moveTo(entity, place);
        } else {
            log.beforeChange();
            GameHooks.offered(hooks.properties.get(property), "set " + property).accept(entity, value);
        }
    }

    private String logged(Kind kind, @Nullable Entity entity, String text) {
        log.add(kind, entity, text);
        return text;
    }

    private LiveEntity entity(long id) {
        LiveEntity entity = simulation.entities.withId(id);
        if (entity == null) {
            throw new IllegalArgumentException("That body is no longer in the game.");
        }
        return entity;
    }

    private Vector vectorOf(Place place, double usualHeight) {
        double height = Objects.requireNonNullElse(place.height(), usualHeight);
        DoubleStream.of(place.x(), place.y(), height).forEach(WorldRequests::checkSize);
        return simulation.up() == Up.Y
                ? Vector.of(place.x(), height, place.y())
                : Vector.of(place.x(), place.y(), height);
    }

    private static double positive(double amount) {
        checkSize(amount);
        if (amount <= 0) {
            throw new IllegalArgumentException("Give an amount above 0.");
        }
        return amount;
    }

    private static void checkSize(double number) {
        if (!(Math.abs(number) <= LARGEST)) {
            throw new IllegalArgumentException("Give numbers of at most a billion.");
        }
    }

    private String placeOf(Entity entity) {
        Body body = entity.body();
        return text(body.x(), body.y(), body.z());
    }

    private String text(double x, double y, double z) {
        return "(" + simulation.space.text(new Point(tenths(x), tenths(y), tenths(z))) + ")";
    }

    private static double tenths(double number) {
        return Math.round(10 * number) / 10.0;
    }
}
