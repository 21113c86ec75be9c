package dev.wits.runtime.engine.state;

import dev.wits.runtime.Simulation;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A class of the game's own objects. Tools, texts and saves know each object by its name. */
public record ObjectClass<T>(
        Class<T> type, Function<T, String> namer, BiFunction<Simulation, String, @Nullable T> finder) {
    /** For where there is no game: each object is its own name. */
    public static final ObjectClass<String> STAND_INS =
            new ObjectClass<>(String.class, name -> name, (simulation, name) -> name);

    /** The classes that a game has declared. */
    public interface Source {
        /** Returns the class behind an {@code ObjectType}, or null if the game has none. */
        @Nullable
        ObjectClass<?> objectClass(String typeName);
    }

    public String nameOf(Object object) {
        return String.valueOf(namer.apply(type.cast(object)));
    }

    public @Nullable Object find(Simulation simulation, String name) {
        return type.cast(finder.apply(simulation, name));
    }
}
