package dev.wits.runtime.expression;

import dev.wits.runtime.Body;
import dev.wits.runtime.engine.observe.CapturedBody;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads one of the game's entity properties from a body. Only the function for the property's type is called.
 *
 * @param asNumber reads a Float, a Duration, an Int, or a Bool as 1 or 0
 */
public record BodyReader(String name, ToDoubleFunction<Body> asNumber, Function<Body, @Nullable String> asText) {
    /** Stands for a property that the game's code does not provide. */
    public static final BodyReader NONE = new BodyReader(
            "",
            body -> {
                throw new IllegalStateException("The property is not a number");
            },
            body -> {
                throw new IllegalStateException("The property is not text");
            });

    public static <T> BodyReader ofNumber(String name, Class<T> owner, ToDoubleFunction<T> read) {
        return new BodyReader(name, body -> read.applyAsDouble(owner.cast(body)), NONE.asText);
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
}
