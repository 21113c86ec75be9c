package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelException;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The bytes of a glTF file: inside it, or in files whose paths count from it. Each is read when first needed. */
final class GltfBuffers {
    private static final long MAX_BYTES = 4L * Limits.FILE_BYTES;
    private static final String BASE_64 = ";base64,";

    /** A scheme, a drive, a root or a host. */
    private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|/");

    private final GltfValue root;
    private final @Nullable ByteBuffer own;
    private final LevelReader.Shelf shelf;
    private final Map<Integer, ByteBuffer> loaded = new HashMap<>();
    private long bytesLoaded;

    GltfBuffers(GltfValue root, @Nullable ByteBuffer own, LevelReader.Shelf shelf) {
        this.root = root;
        this.own = own;
        this.shelf = shelf;
    }

    /** Returns the bytes of a buffer view. */
    ByteBuffer of(GltfValue view) throws LevelException {
        ByteBuffer buffer = buffer(view.get("buffer"));
        int start = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) start + length > buffer.limit()) {
            throw view.fault("this view runs past the end of its buffer, which has " + buffer.limit() + " bytes");
        }
        return buffer.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(GltfValue index) throws LevelException {
        ByteBuffer bytes = loaded.get(index.count());
        if (bytes != null) {
            return bytes;
        }
        GltfValue buffer = root.get("buffers").at(index);
        GltfValue uri = buffer.get("uri");
        bytes = own != null && index.count() == 0 && !uri.isPresent() ? own : ByteBuffer.wrap(load(uri));
        int stated = buffer.get("byteLength").count();
        bytesLoaded += bytes.limit();
        if (bytes.limit() < stated) {
            throw buffer.fault("this buffer has " + bytes.limit() + " of its " + stated + " bytes");
        } else if (bytesLoaded > MAX_BYTES) {
            throw buffer.fault("the buffers come to more than 256 MB, which is the limit", "export only the geometry");
        }
        loaded.put(index.count(), bytes);
        return bytes;
    }

    private byte[] load(GltfValue uri) throws LevelException {
        String text = uri.text();
        if (text.regionMatches(true, 0, "data:", 0, "data:".length())) {
            return embedded(uri);
        }
        String path = unescaped(text).replace('\\', '/');
        if (NOT_RELATIVE.matcher(path).lookingAt()) {
            throw uri.fault(
                    Spelling.quote(text) + " is not a relative path, and nothing is fetched from elsewhere",
                    "put the buffer beside this file, or export GLB");
        }
        try {
            Path file = Path.of(uri.json().location().source().name());
            return shelf.read(file.resolveSibling(path).normalize());
        } catch (InvalidPathException e) {
            throw uri.fault("this is not a file's path here (" + e.getReason() + ")", "rename it");
        } catch (IOException e) {
            throw new LevelException(uri.json().location(), String.valueOf(e.getMessage()));
        }
    }

    private static byte[] embedded(GltfValue uri) throws LevelException {
        int marker = uri.text().indexOf(BASE_64);
        try {
            if (marker >= 0) {
                return Base64.getDecoder().decode(uri.text().substring(marker + BASE_64.length()));
            }
        } catch (IllegalArgumentException damaged) {
            // It gets the same error as data in another encoding.
        }
        throw uri.fault("this buffer is not in base 64");
    }

    /** Some exporters do not escape a name at all, and then its percent signs are only that. */
    private static String unescaped(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return uri;
        }
    }
}
