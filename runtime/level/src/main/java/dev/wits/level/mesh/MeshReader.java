package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the triangles of an OBJ, glTF or GLB file, in the file's own frame and unit. */
public final class MeshReader {
    private static final String LFS_POINTER = "version https://git-lfs.";

    private MeshReader() {}

    /** Tells by its extension whether a level's file is a mesh. */
    public static boolean isMesh(Path file) {
        return isMesh(file.toString());
    }

    public static boolean isMesh(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return name.endsWith(".obj") || name.endsWith(".gltf") || name.endsWith(".glb");
    }

    /**
     * Reads a mesh, with the buffers that it names.
     *
     * @throws IOException if its own file cannot be read
     */
    public static TriangleMesh read(Path file, LevelReader.Shelf shelf) throws IOException, LevelException {
        return read(file, shelf.read(file), shelf);
    }

    /** Reads a mesh's bytes. How they start tells the format. */
    public static TriangleMesh read(Path file, byte[] bytes, LevelReader.Shelf shelf) throws LevelException {
        if (new String(bytes, 0, Math.min(bytes.length, LFS_POINTER.length()), UTF_8).equals(LFS_POINTER)) {
            throw new LevelException(
                    new Source(file.toString(), "").at(0),
                    "this is a Git LFS pointer, not the mesh itself; fetch that with 'git lfs pull'");
        }
        if (GlbFile.isGlb(bytes)) {
            GlbFile glb = GlbFile.open(file, bytes);
            return GltfReader.read(glb.json(), glb.binary(), shelf);
        }
        Encoding encoding = Encoding.of(bytes);
        // An OBJ's names and comments may be in any code page. They are not needed, so nothing is checked.
        byte[] text = encoding.charset().equals(UTF_8)
                ? bytes
                : encoding.decode(bytes).getBytes(UTF_8);
        int start = encoding.charset().equals(UTF_8) ? encoding.encode("").length : 0;
        int first = start;
        while (first < text.length && Character.isWhitespace(text[first])) {
            first++;
        }
        return first < text.length && text[first] == '{'
                ? GltfReader.read(new Source(file.toString(), encoding.decode(bytes)), null, shelf)
                : ObjReader.read(file.toString(), text, start);
    }
}
