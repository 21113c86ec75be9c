package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads a glTF file's lists of positions and indices where they lie, so that no count in it decides what is allocated. */
final class GltfAccessors {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final GltfValue root;
    private final GltfBuffers buffers;
    private final Map<Integer, Accessor> known = new HashMap<>();
    private long replaced;

    /** A list of so many elements, each of one or three numbers. */
    record Accessor(int count, Numbers numbers) {}

    @FunctionalInterface
    interface Numbers {
        double get(int element, int component);
    }

    GltfAccessors(GltfValue root, GltfBuffers buffers) {
        this.root = root;
        this.buffers = buffers;
    }

    Accessor positions(GltfValue index) throws LevelException {
        return accessor(index, "VEC3", 3);
    }

    Accessor indices(GltfValue index) throws LevelException {
        checkUnsigned(root.get("accessors").at(index).get("componentType"));
        return accessor(index, "SCALAR", 1);
    }

    private static void checkUnsigned(GltfValue type) throws LevelException {
        if (type.count() != UNSIGNED_BYTE && type.count() != UNSIGNED_SHORT && type.count() != UNSIGNED_INT) {
            throw type.mustBe("5121, 5123 or 5125 for indices");
        }
    }

    private Accessor accessor(GltfValue index, String kind, int components) throws LevelException {
        GltfValue accessor = root.get("accessors").at(index);
        if (!accessor.get("type").text().equals(kind)) {
            throw accessor.get("type").mustBe(kind + " for what it is used as");
        }
        Accessor read = known.get(index.count());
        if (read == null) {
            read = read(accessor, components);
            known.put(index.count(), read);
        }
        return read;
    }

    private Accessor read(GltfValue accessor, int components) throws LevelException {
        int count = accessor.get("count").count();
        GltfValue type = accessor.get("componentType");
        GltfValue sparse = accessor.get("sparse");
        Numbers dense = sparse.isPresent() && !accessor.get("bufferView").isPresent()
                ? (element, component) -> 0
                : stored(accessor, type, components, count);
        Numbers whole = sparse.isPresent() ? withReplacements(dense, sparse, type, components) : dense;
        if (components == 1 || !accessor.get("normalized").json().text().equals("true")) {
            return new Accessor(count, whole);
        }
        double largest = switch (type.count()) {
            case BYTE -> Byte.MAX_VALUE;
            case UNSIGNED_BYTE -> 0xFF;
            case SHORT -> Short.MAX_VALUE;
            case UNSIGNED_SHORT -> 0xFFFF;
            default -> throw type.mustBe("that of bytes or shorts, as it is normalized");
        };
        return new Accessor(count, (element, component) -> Math.max(-1, whole.get(element, component) / largest));
    }

    private Numbers withReplacements(Numbers dense, GltfValue sparse, GltfValue type, int components)
            throws LevelException {
        int count = sparse.get("count").count();
        replaced += count;
        if (replaced > TriangleMesh.MAX_VERTICES) {
            throw new LevelException(sparse.json().location(), TriangleMesh.TOO_LARGE);
        }
        GltfValue indices = sparse.get("indices");
        checkUnsigned(indices.get("componentType"));
        Numbers written = stored(indices, indices.get("componentType"), 1, count);
        Numbers values = stored(sparse.get("values"), type, components, count);
        int[] elements = new int[count];
        for (int i = 0; i < count; i++) {
            elements[i] = (int) written.get(i, 0);
            if (i > 0 && elements[i] <= elements[i - 1]) {
                throw indices.fault("these indices do not rise");
            }
        }
        return (element, component) -> {
            int found = Arrays.binarySearch(elements, element);
            return found < 0 ? dense.get(element, component) : values.get(found, component);
        };
    }

    /** Returns the numbers in the buffer view that something names. */
    private Numbers stored(GltfValue owner, GltfValue type, int components, int count) throws LevelException {
        int code = type.count();
        int size = switch (code) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw type.mustBe("one of glTF's six");
        };
        GltfValue view = root.get("bufferViews").at(owner.get("bufferView"));
        ByteBuffer bytes = buffers.of(view);
        int start = owner.get("byteOffset").count(0);
        int stride = view.get("byteStride").count(size * components);
        if (stride < size * components) {
            throw view.get("byteStride").mustBe("at least " + size * components);
        } else if (count > 0 && start + (count - 1L) * stride + (long) size * components > bytes.limit()) {
            throw owner.fault("these " + count + " elements do not fit in their view of " + bytes.limit() + " bytes");
        }
        return (element, component) -> numberAt(bytes, start + element * stride + component * size, code);
    }

    private static double numberAt(ByteBuffer bytes, int offset, int type) {
        return switch (type) {
            case BYTE -> bytes.get(offset);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(offset));
            case SHORT -> bytes.getShort(offset);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(offset));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(offset));
            default -> bytes.getFloat(offset);
        };
    }
}
