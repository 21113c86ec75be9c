package dev.wits.runtime.engine.save;

import dev.wits.program.value.Point;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.state.GameObject;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a save: a gzip stream of a heading, the version, and one tree of tagged values. A value is null, a
 * Boolean, Integer, Long, Double, String, point, entity or object of the game's, a list of values, or a map from names to values.
 */
public final class SaveFormat {
    private static final String HEADING = "Wits save";

    /** Version 1 differs only in that it has none of the game's own state. */
    private static final int VERSION = 2;

    static final int DEEPEST = 16;

    /** An entity as a save knows it. */
    public record EntityName(long id, String name) {
        /** Stands for any that had been removed. It is not null, since a fact about such a one goes with it. */
        public static final EntityName GONE = new EntityName(-1, "");
    }

    private SaveFormat() {}

    static byte[] write(Map<String, ?> contents, Function<GameObject, SavedObjects.Name> names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeUTF(HEADING);
            out.writeInt(VERSION);
            write(contents, 0, out, SaveSize.forWriting(), names);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(
            @Nullable Object value,
            int depth,
            DataOutputStream out,
            SaveSize size,
            Function<GameObject, SavedObjects.Name> names)
            throws IOException {
        if (depth > DEEPEST) {
            throw new IllegalStateException("A save's values nest at most " + DEEPEST + " levels deep");
        }
        if (value instanceof Boolean bool) {
            out.writeByte(bool ? 'T' : 'F');
        } else if (value instanceof Integer whole) {
            out.writeByte('I');
            out.writeInt(whole);
        } else if (value instanceof Long whole) {
            out.writeByte('J');
            out.writeLong(whole);
        } else if (value instanceof Double number) {
            out.writeByte('D');
            out.writeDouble(number);
        } else if (value instanceof String text) {
            out.writeByte('S');
            writeText(text, out, size);
        } else if (value instanceof Point point) {
            out.writeByte('P');
            out.writeDouble(point.x());
            out.writeDouble(point.y());
            out.writeDouble(point.z());
        } else if (value instanceof LiveEntity entity) {
            write(
                    entity.exists() ? new EntityName(entity.id(), entity.body().name()) : EntityName.GONE,
                    depth,
                    out,
                    size,
                    names);
        } else if (value instanceof EntityName entity) {
            out.writeByte('E');
            out.writeLong(entity.id());
            writeText(entity.name(), out, size);
        } else if (value instanceof GameObject object) {
            SavedObjects.Name name = names.apply(object);
            out.writeByte('O');
            writeText(name.type(), out, size);
            writeText(name.name(), out, size);
        } else if (value instanceof List<?> list) {
            size.addItems(list.size());
            out.writeByte('L');
            out.writeInt(list.size());
            for (Object item : list) {
                write(item, depth + 1, out, size, names);
            }
        } else if (value instanceof Map<?, ?> map) {
            size.addItems(map.size());
            out.writeByte('M');
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeText((String) entry.getKey(), out, size);
                write(entry.getValue(), depth + 1, out, size, names);
            }
        } else {
            out.writeByte('N');
        }
    }

    private static void writeText(String text, DataOutputStream out, SaveSize size) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        size.addText(bytes.length);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads a whole save, so that damage is found before anything is restored. Entities come as their names. */
    public static Map<?, ?> read(byte[] bytes) {
        // The first pass keeps nothing, so a save that is damaged or past a limit is refused before it takes memory.
        read(bytes, false);
        return read(bytes, true);
    }

    private static Map<?, ?> read(byte[] bytes, boolean keepsValues) {
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes)))) {
            if (!in.readUTF().equals(HEADING)) {
                throw new IOException("it has no heading");
            }
            int version = in.readInt();
            if (version < 1 || version > VERSION) {
                throw new IllegalArgumentException("This save is in version " + version
                        + ", and this release reads up to version " + VERSION + "; open it with a newer Wits");
            }
            return new SaveReader(in, keepsValues).readAll();
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    public static IllegalArgumentException damaged(@Nullable Exception cause) {
        return new IllegalArgumentException("These bytes are not a Wits save, or it is damaged or cut short", cause);
    }

    /** Returns a tree that was read, with each entity's name replaced by the entity, or by one that is gone. */
    public static Map<?, ?> resolve(
            Map<?, ?> tree, LiveSimulation simulation, Function<EntityName, @Nullable LiveEntity> entities) {
        return replace(tree, EntityName.class, name -> {
            LiveEntity found = name.equals(EntityName.GONE) ? null : entities.apply(name);
            return found != null ? found : LiveEntity.gone(simulation);
        });
    }

    /** Copies a tree, with something else in place of each value of one class. */
    public static <T> Map<String, ?> replace(Map<?, ?> tree, Class<T> kind, Function<T, @Nullable Object> replacement) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        tree.forEach((key, item) -> copy.put((String) key, replaceIn(item, kind, replacement)));
        return copy;
    }

    private static <T> @Nullable Object replaceIn(
            @Nullable Object value, Class<T> kind, Function<T, @Nullable Object> with) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> replaceIn(item, kind, with)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            return replace(map, kind, with);
        }
        return kind.isInstance(value) ? with.apply(kind.cast(value)) : value;
    }

    public static <T> T get(Map<?, ?> map, String name, Class<T> type) {
        Object value = map.get(name);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "This save has no " + name + "; is it of one agent, or of a whole simulation?");
        }
        return type.cast(value);
    }
}
