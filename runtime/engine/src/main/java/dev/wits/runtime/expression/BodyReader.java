package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.CapturedBody;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads one of the game's entity properties from a body. Only the function for the property's type is called.
 *
 * @param asNumber reads a Float, a Duration, an Int, or a Bool as 1 or 0
 * @param asSpot reads a Vector or a Target into the scratch spot of the agent that asks
 */
public record BodyReader(
        String name,
        ToDoubleFunction<Body> asNumber,
        Function<Body, @Nullable String> asText,
        Function<Body, @Nullable Object> asObject,
        BiFunction<Body, LiveAgent, @Nullable MutableTarget> asSpot) {
    /** Stands for a property that the game's code does not provide. */
    public static final BodyReader NONE = new BodyReader(
            "",
            body -> lacking("a number"),
            body -> lacking("text"),
            body -> lacking("an object"),
            (body, agent) -> lacking("a place"));

    @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
    private static <T> T lacking(String what) {
        throw new IllegalStateException("The property is not " + what);
    }

    public static BodyReader ofNumber(String name, ToDoubleFunction<Body> read) {
        return new BodyReader(name, read, NONE.asText, NONE.asObject, NONE.asSpot);
    }

    public static <T> BodyReader ofNumber(String name, Class<T> owner, ToDoubleFunction<T> read) {
        return ofNumber(name, body -> read.applyAsDouble(owner.cast(body)));
    }

    public static BodyReader ofText(String name, Function<Body, @Nullable String> read) {
        return new BodyReader(name, NONE.asNumber, read, NONE.asObject, NONE.asSpot);
    }

    public static BodyReader ofObject(String name, Function<Body, @Nullable Object> read) {
        return new BodyReader(name, NONE.asNumber, NONE.asText, read, NONE.asSpot);
    }

    public static BodyReader ofVector(String name, Function<Body, @Nullable Vector> read) {
        return ofSpot(name, (body, agent) -> {
            Vector vector = read.apply(body);
            return vector == null ? null : Geometry.result(agent, vector.x(), vector.y(), vector.z());
        });
    }

    public static <T> BodyReader ofVector(
            String name, Class<T> owner, ToDoubleFunction<T> x, ToDoubleFunction<T> y, ToDoubleFunction<T> z) {
        return ofSpot(name, (body, agent) -> {
            T own = owner.cast(body);
            return Geometry.result(agent, x.applyAsDouble(own), y.applyAsDouble(own), z.applyAsDouble(own));
        });
    }

    /** Makes one whose function gives a body, an entity, a target or null. */
    public static BodyReader ofTarget(String name, Function<Body, @Nullable Object> read) {
        return ofSpot(name, (body, agent) -> spotOf(read.apply(body), agent));
    }

    private static BodyReader ofSpot(String name, BiFunction<Body, LiveAgent, @Nullable MutableTarget> read) {
        return new BodyReader(name, NONE.asNumber, NONE.asText, NONE.asObject, read);
    }

    /** A body that is not in the simulation is null, as one that has been removed is. */
    public static @Nullable MutableTarget spotOf(@Nullable Object target, LiveAgent agent) {
        if (target instanceof Body body) {
            return agent.scratch().on(agent.simulation().entities.withBody(body));
        }
        if (target instanceof Target place && place.entity() == null) {
            double facing = Arithmetic.finite(place.facing());
            return Geometry.result(agent, place.x(), place.y(), place.z()).facing(facing);
        }
        return ListElements.spot(target instanceof Target follower ? follower.entity() : target, agent.scratch());
    }

    public double number(Body body) {
        return body instanceof CapturedBody captured
                ? captured.read("." + name, this::number)
                : asNumber.applyAsDouble(body);
    }

    @Nullable
    String text(Body body) {
        return body instanceof CapturedBody captured
                ? captured.<@Nullable String>read("." + name, asText)
                : asText.apply(body);
    }

    @Nullable
    Object object(Body body, ValueType type) {
        return body instanceof CapturedBody captured
                ? GameObject.in(
                        captured.<@Nullable Object>read("." + name, real -> GameObject.of(type, asObject.apply(real))))
                : asObject.apply(body);
    }

    @Nullable
    MutableTarget spot(Body body, LiveAgent agent) {
        if (body instanceof CapturedBody captured) {
            MutableTarget spot = asSpot.apply(captured.entity().body(), agent);
            captured.<@Nullable Object>read("." + name, real -> ListElements.of(spot));
            return spot;
        }
        return asSpot.apply(body, agent);
    }
}
