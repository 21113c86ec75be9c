package dev.wits.debug.session;

import dev.wits.protocol.message.Ability;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.Reports;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The code that a game has given for each thing that a debugger may do to it. What it does not offer is null. */
public final class GameHooks {
    public @Nullable BiConsumer<Entity, Vector> move;
    public Supplier<List<String>> kinds = List::of;
    public @Nullable BiFunction<String, Vector, Entity> spawn;
    public @Nullable Consumer<Entity> remove;
    public @Nullable ObjDoubleConsumer<Entity> hurt;
    public @Nullable ObjDoubleConsumer<Vector> noise;
    public final Map<String, BiConsumer<Entity, Object>> properties = new LinkedHashMap<>();
    public @Nullable BiConsumer<Entity, Vector> steer;
    public @Nullable DoubleConsumer speed;
    public @Nullable Runnable restart;
    public @Nullable Consumer<Set<String>> scenario;
    public @Nullable Consumer<Path> level;

    List<Ability> offers() {
        return Arrays.stream(Ability.values())
                .filter(ability -> codeFor(ability) != null)
                .toList();
    }

    private @Nullable Object codeFor(Ability ability) {
        return switch (ability) {
            case MOVE -> move;
            case SPAWN -> spawn;
            case REMOVE -> remove;
            case HURT -> hurt;
            case NOISE -> noise;
            case CONTROL -> steer;
            case SPEED -> speed;
            case RESTART -> restart;
        };
    }

    /** Returns the names of the properties that can be set. */
    List<String> settable() {
        return Stream.concat(
                        Stream.ofNullable(move).map(unused -> WorldRequests.POSITION), properties.keySet().stream())
                .toList();
    }

    /** Returns a hook, and refuses as a game does if there is none. */
    static <T> T offered(@Nullable T hook, String what) {
        if (hook == null) {
            throw new IllegalArgumentException("This game does not let a debugger " + what + ".");
        }
        return hook;
    }

    /** Returns what a hook has thrown, as a sentence for the designer. */
    static String refusal(RuntimeException thrown) {
        return thrown instanceof IllegalArgumentException && thrown.getMessage() != null
                ? thrown.getMessage()
                : "The game had a fault: " + Reports.explain(thrown);
    }
}
