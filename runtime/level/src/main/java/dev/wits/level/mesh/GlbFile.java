package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The two chunks of a binary glTF file. Lines and columns in it are those of its JSON.
 *
 * @param binary its own buffer, if it has one
 */
record GlbFile(Source json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    static boolean isGlb(byte[] bytes) {
        return bytes.length >= Integer.BYTES && littleEndian(bytes).getInt(0) == MAGIC;
    }

    static GlbFile open(Path file, byte[] bytes) throws LevelException {
        ByteBuffer all = littleEndian(bytes);
        if (bytes.length < FILE_HEADER + CHUNK_HEADER) {
            throw fault(file, "this ends within its header, at byte " + bytes.length);
        } else if (all.getInt(4) != 2) {
            throw fault(file, "this is GLB of version " + all.getInt(4) + ", and only version 2 is read");
        }
        long stated = Integer.toUnsignedLong(all.getInt(8));
        if (stated != bytes.length) {
            throw fault(file, "its header gives " + stated + " bytes, but it has " + bytes.length);
        } else if (all.getInt(FILE_HEADER + 4) != JSON_CHUNK) {
            throw fault(file, "the chunk at byte " + FILE_HEADER + " is not JSON");
        }
        ByteBuffer json = chunk(file, all, FILE_HEADER);
        int second = FILE_HEADER + CHUNK_HEADER + json.limit();
        boolean hasBinary = second + CHUNK_HEADER <= bytes.length && all.getInt(second + 4) == BINARY_CHUNK;
        // Some exporters pad the JSON with zeros, where the format has spaces.
        String text = UTF_8.decode(json).toString().replace('\0', ' ');
        return new GlbFile(new Source(file.toString(), text), hasBinary ? chunk(file, all, second) : null);
    }

    private static ByteBuffer chunk(Path file, ByteBuffer all, int start) throws LevelException {
        int length = all.getInt(start);
        if (length < 0 || length > all.limit() - start - CHUNK_HEADER) {
            throw fault(file, "the chunk at byte " + start + " runs past the end of the file");
        }
        return all.slice(start + CHUNK_HEADER, length);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static LevelException fault(Path file, String cause) {
        return new LevelException(new Source(file.toString(), "").at(0), cause + "; export it again");
    }
}
