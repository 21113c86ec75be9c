package dev.wits.runtime.expression;

import dev.wits.runtime.Body;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Reads one of the game's entity properties from a body. Only the method for the property's type is called. */
public interface BodyReader {
    static <T> BodyReader ofNumber(Class<T> owner, ToDoubleFunction<T> read) {
        return new BodyReader() {
            @Override
            public double number(Body body) {
                return read.applyAsDouble(owner.cast(body));
            }
        };
    }

    static <T> BodyReader ofText(Class<T> owner, Function<T, String> read) {
        return new BodyReader() {
            @Override
            public String text(Body body) {
                return read.apply(owner.cast(body));
            }
        };
    }

    /** Reads a Float, a Duration, an Int, or a Bool as 1 or 0. */
    default double number(Body body) {
        throw new IllegalStateException("The property is not a number");
    }

    default @Nullable String text(Body body) {
        throw new IllegalStateException("The property is not text");
    }
}
