package dev.wits.world.save;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Either writes or reads, so that one list of fields does for both: {@code x = saved.number("x", x)}. Each method
 * returns what the field should hold, which when writing is what it holds already.
 */
public record SavedFields(
        @Nullable StateWriter writer, @Nullable StateReader reader) {
    public static SavedFields to(StateWriter out) {
        return new SavedFields(out, null);
    }

    public static SavedFields from(StateReader in) {
        return new SavedFields(null, in);
    }

    public double number(String name, double value) {
        return field(value, out -> out.put(name, value), in -> in.number(name));
    }

    public int integer(String name, int value) {
        return field(value, out -> out.put(name, value), in -> in.integer(name));
    }

    public boolean bool(String name, boolean value) {
        return field(value, out -> out.put(name, value), in -> in.bool(name));
    }

    public String text(String name, String value) {
        return field(value, out -> out.put(name, value), in -> in.text(name));
    }

    /** Writes nothing for null. */
    public <T> @Nullable T optional(
            @Nullable T value, BiConsumer<T, StateWriter> write, Function<StateReader, @Nullable T> read) {
        if (writer != null && value != null) {
            write.accept(value, writer);
        }
        return reader == null ? value : read.apply(reader);
    }

    private <T> T field(T value, Consumer<StateWriter> write, Function<StateReader, T> read) {
        return requireNonNull(optional(value, (same, out) -> write.accept(out), read));
    }
}
