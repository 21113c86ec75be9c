package dev.wits.level.mesh;

import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelException;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.schema.interchange.JsonReader;
import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Source;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the triangles of a glTF 2 file's scene, each where its nodes put it. Skins and morph targets are not applied. */
final class GltfReader {
    private static final int MAX_VALUES = 2_000_000;
    private static final Set<String> UNREAD = Set.of("animations", "materials", "images", "min", "max");
    private static final Pattern COMPRESSION = Pattern.compile("draco|meshopt");

    /** The extensions that change only how things look, and the one that the accessors understand. */
    private static final Pattern HARMLESS = Pattern.compile("_materials_|_texture_|_lights_|^KHR_mesh_quantization$");

    private final GltfValue root;
    private final GltfAccessors accessors;
    private final Set<Integer> visited = new HashSet<>();
    private final Map<Integer, List<GltfPrimitive>> meshes = new HashMap<>();
    private final List<Placed> placed = new ArrayList<>();
    private long triangles;
    private GltfValue reading;

    private record Placed(GltfValue node, GltfPrimitive primitive, NodeTransform transform) {}

    private GltfReader(GltfValue root, GltfBuffers buffers) {
        this.root = root;
        this.accessors = new GltfAccessors(root, buffers);
        this.reading = root;
    }

    /** Reads the JSON of a glTF file, or that of a GLB file with its buffer. */
    static TriangleMesh read(Source json, @Nullable ByteBuffer binary, LevelReader.Shelf shelf) throws LevelException {
        checkSize(json);
        GltfValue root;
        try {
            root = new GltfValue("the file", JsonReader.read(json, UNREAD));
        } catch (BadText bad) {
            throw new LevelException(bad.finding());
        }
        checkReadable(root);
        return new GltfReader(root, new GltfBuffers(root, binary, shelf)).read();
    }

    /** Commas come between values, and counting them takes no memory. */
    private static void checkSize(Source json) throws LevelException {
        int comma = json.text().indexOf(',');
        for (int count = 1; comma >= 0; count++) {
            if (count == MAX_VALUES) {
                throw new LevelException(
                        json.at(comma),
                        "this has more than 2,000,000 values, which is the limit; export only the geometry");
            }
            comma = json.text().indexOf(',', comma + 1);
        }
    }

    private static void checkReadable(GltfValue root) throws LevelException {
        GltfValue version = root.get("asset").get("version");
        if (!version.isPresent() || !version.text().startsWith("2.")) {
            throw version.fault("this is not glTF 2", "export the level as glTF 2.0, GLB or OBJ");
        }
        for (GltfValue extension : root.get("extensionsRequired").items()) {
            String name = Spelling.quote(extension.text());
            if (COMPRESSION.matcher(extension.text()).find()) {
                throw extension.fault("the geometry is compressed, with " + name, "export it without compression");
            } else if (!HARMLESS.matcher(extension.text()).find()) {
                throw extension.fault("this needs " + name + ", which is not read", "export it without that");
            }
        }
    }

    /** The triangles are counted before any is made, as a small file can place a large mesh many times. */
    private TriangleMesh read() throws LevelException {
        for (GltfValue index : scene().get("nodes").items()) {
            visit(index, NodeTransform.NONE, 1);
        }
        MeshBuilder mesh = new MeshBuilder(() -> reading.json().location());
        for (Placed each : placed) {
            reading = each.node();
            each.primitive().addTo(mesh, each.transform());
        }
        return mesh.build();
    }

    private GltfValue scene() throws LevelException {
        GltfValue scenes = root.get("scenes");
        if (root.get("scene").isPresent()) {
            return scenes.at(root.get("scene"));
        }
        return scenes.items().stream()
                .findFirst()
                .orElseThrow(() -> scenes.fault("this has no scene", "export the level as one"));
    }

    private void visit(GltfValue index, NodeTransform parent, int depth) throws LevelException {
        GltfValue node = root.get("nodes").at(index);
        if (!visited.add(index.count())) {
            throw index.fault("node " + index.count() + " is in the scene twice, or inside itself");
        } else if (depth > Limits.NESTING) {
            throw index.fault("nodes are more than 256 levels deep here, which is the limit", "flatten them");
        }
        GltfValue instances = node.get("extensions").get("EXT_mesh_gpu_instancing");
        if (instances.isPresent()) {
            throw instances.fault("GPU instances are not read", "export them as ordinary nodes");
        }
        NodeTransform transform = parent.around(NodeTransform.of(node));
        for (GltfPrimitive primitive : primitivesOf(node.get("mesh"))) {
            triangles += primitive.triangleCount();
            if (triangles > TriangleMesh.MAX_TRIANGLES) {
                throw new LevelException(node.json().location(), TriangleMesh.TOO_LARGE);
            }
            placed.add(new Placed(node, primitive, transform));
        }
        for (GltfValue child : node.get("children").items()) {
            visit(child, transform, depth + 1);
        }
    }

    private List<GltfPrimitive> primitivesOf(GltfValue index) throws LevelException {
        if (!index.isPresent()) {
            return List.of();
        }
        List<GltfPrimitive> primitives = meshes.get(index.count());
        if (primitives == null) {
            primitives = new ArrayList<>();
            for (GltfValue written :
                    root.get("meshes").at(index).get("primitives").items()) {
                GltfPrimitive.of(written, accessors).ifPresent(primitives::add);
            }
            meshes.put(index.count(), primitives);
        }
        return primitives;
    }
}
