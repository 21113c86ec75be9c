package dev.wits.runtime.engine;

import dev.wits.schema.value.Point;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a save: a gzip stream of a heading, the version, and one tree of tagged values. A value is null, a
 * Boolean, Integer, Long, Double, String, point or entity, a list of values, or a map from names to values.
 */
final class SaveFormat {
    private static final String HEADING = "Wits save";
    private static final int VERSION = 1;
    private static final int DEEPEST = 16;

    /** An entity as a save knows it. */
    record EntityName(long id, String name) {}

    private SaveFormat() {}

    static byte[] write(Map<String, ?> contents) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeUTF(HEADING);
            out.writeInt(VERSION);
            write(contents, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(@Nullable Object value, DataOutputStream out) throws IOException {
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
            writeText(text, out);
        } else if (value instanceof Point point) {
            out.writeByte('P');
            out.writeDouble(point.x());
            out.writeDouble(point.y());
            out.writeDouble(point.z());
        } else if (value instanceof LiveEntity entity && entity.exists()) {
            out.writeByte('E');
            out.writeLong(entity.id());
            writeText(entity.body().name(), out);
        } else if (value instanceof EntityName entity) {
            out.writeByte('E');
            out.writeLong(entity.id());
            writeText(entity.name(), out);
        } else if (value instanceof List<?> list) {
            out.writeByte('L');
            out.writeInt(list.size());
            for (Object item : list) {
                write(item, out);
            }
        } else if (value instanceof Map<?, ?> map) {
            out.writeByte('M');
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeText((String) entry.getKey(), out);
                write(entry.getValue(), out);
            }
        } else {
            out.writeByte('N');
        }
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads a whole save, so that damage is found before anything is restored. Entities come as their names. */
    static Map<?, ?> read(byte[] bytes) {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes))))) {
            if (!in.readUTF().equals(HEADING)) {
                throw new IOException("it has no heading");
            }
            int version = in.readInt();
            if (version != VERSION) {
                throw new IllegalArgumentException("This save is in version " + version
                        + ", and this release reads version " + VERSION + "; open it with a newer Wits");
            }
            // Reading to the end is what makes gzip compare its checksum.
            if (read(in, 0) instanceof Map<?, ?> contents && in.read() < 0) {
                return contents;
            }
            throw new IOException("it has other contents");
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    static IllegalArgumentException damaged(@Nullable Exception cause) {
        return new IllegalArgumentException("These bytes are not a Wits save, or it is damaged or cut short", cause);
    }

    private static @Nullable Object read(DataInputStream in, int depth) throws IOException {
        return switch (depth > DEEPEST ? '?' : in.readByte()) {
            case 'N' -> null;
            case 'T' -> true;
            case 'F' -> false;
            case 'I' -> in.readInt();
            case 'J' -> in.readLong();
            case 'D' -> in.readDouble();
            case 'S' -> readText(in);
            case 'P' -> new Point(in.readDouble(), in.readDouble(), in.readDouble());
            case 'E' -> new EntityName(in.readLong(), readText(in));
            case 'L' -> {
                List<@Nullable Object> list = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    list.add(read(in, depth + 1));
                }
                yield list;
            }
            case 'M' -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                for (int left = in.readInt(); left > 0; left--) {
                    map.put(readText(in), read(in, depth + 1));
                }
                yield map;
            }
            default -> throw new IOException("it has a value of no known kind");
        };
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(Math.max(0, in.readInt())), StandardCharsets.UTF_8);
    }

    /** Returns a tree that was read, with each entity's name replaced by the entity, or by null. */
    static @Nullable Object resolve(@Nullable Object value, Function<EntityName, @Nullable LiveEntity> entities) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> resolve(item, entities)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> resolved = new LinkedHashMap<>();
            map.forEach((key, item) -> resolved.put(key, resolve(item, entities)));
            return resolved;
        }
        return value instanceof EntityName name ? entities.apply(name) : value;
    }

    static <T> T get(Map<?, ?> map, String name, Class<T> type) {
        Object value = map.get(name);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "This save has no " + name + "; is it of one agent, or of a whole simulation?");
        }
        return type.cast(value);
    }
}
