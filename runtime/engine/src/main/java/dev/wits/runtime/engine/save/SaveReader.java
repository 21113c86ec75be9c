package dev.wits.runtime.engine.save;

import dev.wits.program.value.Point;
import dev.wits.runtime.engine.save.SaveFormat.EntityName;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the tree of tagged values that {@link SaveFormat} writes, from an unpacked stream. */
final class SaveReader {
    private final InputStream in;
    private final boolean keepsValues;
    private final SaveSize size = SaveSize.forReading();

    /** Several times faster than a DataInputStream, which takes a lock for each byte. */
    private final ByteBuffer buffer = ByteBuffer.allocate(8192).limit(0);

    /** Agents of one behaviour have the same long keys, so each text is held once. */
    private final Map<String, String> texts = new HashMap<>();

    /** @param keepsValues false to check the stream in constant memory; texts, lists and maps then come back empty */
    SaveReader(InputStream in, boolean keepsValues) {
        this.in = in;
        this.keepsValues = keepsValues;
    }

    Map<?, ?> readAll() throws IOException {
        // Reading to the end is what makes gzip compare its checksum.
        if (read(0) instanceof Map<?, ?> contents && !buffer.hasRemaining() && in.read() < 0) {
            return contents;
        }
        throw new IOException("it has other contents");
    }

    private @Nullable Object read(int depth) throws IOException {
        return switch (depth > SaveFormat.DEEPEST ? '?' : next(1).get()) {
            case 'N' -> null;
            case 'T' -> true;
            case 'F' -> false;
            case 'I' -> next(Integer.BYTES).getInt();
            case 'J' -> next(Long.BYTES).getLong();
            case 'D' -> readDouble();
            case 'S' -> readText();
            case 'P' -> new Point(readDouble(), readDouble(), readDouble());
            case 'E' -> new EntityName(next(Long.BYTES).getLong(), readText());
            case 'O' -> new SavedObjects.Name(readText(), readText());
            case 'L' -> readList(depth);
            case 'M' -> readMap(depth);
            default -> throw new IOException("it has a value of no known kind");
        };
    }

    private List<@Nullable Object> readList(int depth) throws IOException {
        int count = readLength();
        size.addItems(count);
        List<@Nullable Object> list = new ArrayList<>(keepsValues ? count : 0);
        for (int i = 0; i < count; i++) {
            Object item = read(depth + 1);
            if (keepsValues) {
                list.add(item);
            }
        }
        return list;
    }

    private Map<String, @Nullable Object> readMap(int depth) throws IOException {
        int count = readLength();
        size.addItems(count);
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            String key = readText();
            Object value = read(depth + 1);
            if (keepsValues) {
                map.put(key, value);
            }
        }
        return map;
    }

    private String readText() throws IOException {
        int length = readLength();
        size.addText(length);
        ByteBuffer bytes = ByteBuffer.allocate(keepsValues ? length : 0);
        for (int left = length; left > 0; ) {
            int part = Math.min(left, next(1).remaining());
            if (keepsValues) {
                bytes.put(buffer.array(), buffer.position(), part);
            }
            buffer.position(buffer.position() + part);
            left -= part;
        }
        return keepsValues
                ? texts.computeIfAbsent(new String(bytes.array(), StandardCharsets.UTF_8), text -> text)
                : "";
    }

    private double readDouble() throws IOException {
        return next(Double.BYTES).getDouble();
    }

    private int readLength() throws IOException {
        int length = next(Integer.BYTES).getInt();
        if (length < 0) {
            throw new IOException("it has a negative length");
        }
        return length;
    }

    /** Returns the buffer, with at least so many bytes left in it. */
    private ByteBuffer next(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            buffer.compact();
            int read = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
            buffer.position(buffer.position() + read).flip();
            if (buffer.remaining() < bytes) {
                throw new EOFException();
            }
        }
        return buffer;
    }
}
