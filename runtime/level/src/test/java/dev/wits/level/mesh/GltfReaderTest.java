package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.io.GltfModelWriter;
import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfReaderTest {
    /** The corners of a square of side 2, then those as a list of triangles, a strip and a fan. */
    private static final byte[] BUFFER = buffer();

    private static final String URI =
            "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(BUFFER);

    private static final String SQUARE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"},
            {"bufferView": 1, "byteOffset": 6, "componentType": 5121, "count": 4, "type": "SCALAR"},
            {"bufferView": 1, "byteOffset": 10, "componentType": 5121, "count": 4, "type": "SCALAR"}],
            "bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16}, {"buffer": 0, "byteOffset": 64, "byteLength": 16}],
            "buffers": [{"byteLength": 80, "uri": "%s"}]}
            """.formatted(URI);

    private static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(80).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(new float[] {0, 0, 0, 7, 2, 0, 0, 7, 2, 2, 0, 7, 0, 2, 0, 7});
        return bytes.put(64, new byte[] {0, 1, 2, 0, 2, 3, 0, 1, 3, 2, 0, 1, 2, 3})
                .array();
    }

    private static String with(String old, String replacement) {
        assertThat(SQUARE).contains(old);
        return SQUARE.replace(old, replacement);
    }

    private static GltfModel asJglTfReadsIt(String text) throws IOException {
        return new GltfModelReader().readWithoutReferences(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1", "2, \"mode\": 5", "3, \"mode\": 6", "1}, {\"attributes\": {\"POSITION\": 0}, \"mode\": 1"})
    void listsStripsAndFansKeepTheirFronts(String indices) throws LevelException {
        assertThat(Meshes.areas(Meshes.read(with("\"indices\": 1", "\"indices\": " + indices))))
                .containsExactly(2, 2);
    }

    @Test
    void aMirroredNodeStillFacesTheSameWay() throws LevelException {
        String nodes = "{\"mesh\": 0, \"scale\": [-3, 1, 1], \"children\": [1]}, {\"mesh\": 0, \"scale\": [1, -2, 1]}";
        assertThat(Meshes.areas(Meshes.read(with("{\"mesh\": 0}", nodes)))).containsExactly(6, 6, 12, 12);
    }

    @Test
    void nodesAreWhereJglTfPutsThem() throws IOException, LevelException {
        Random random = new Random(1);
        for (int run = 0; run < 10; run++) {
            String text = with(
                    "{\"mesh\": 0}",
                    "{\"children\": [1], " + transform(random) + "}, {\"children\": [2],"
                            + " \"matrix\": [0, 2, 0, 0, 1, 0, 1, 0, 0, 0, 3, 0, 4, 5, 6, 1]}, {\"mesh\": 0, "
                            + transform(random) + "}");
            float[] matrix = asJglTfReadsIt(text).getNodeModels().get(2).computeGlobalTransform(null);
            float[] vertices = Meshes.read(text).vertices();
            for (int axis = 0; axis < 3; axis++) {
                assertThat(vertices[6 + axis])
                        .isCloseTo(2 * matrix[axis] + 2 * matrix[4 + axis] + matrix[12 + axis], within(1e-3f));
            }
        }
    }

    private static String transform(Random random) {
        double[] turn = random.doubles(4, -1, 1).toArray();
        double length = Math.sqrt(Arrays.stream(turn).map(part -> part * part).sum());
        return "\"rotation\": "
                + Arrays.toString(Arrays.stream(turn).map(part -> part / length).toArray())
                + ", \"scale\": " + Arrays.toString(random.doubles(3, -2, 2).toArray())
                + ", \"translation\": "
                + Arrays.toString(random.doubles(3, -9, 9).toArray());
    }

    @Test
    void aGlbThatJglTfWroteIsReadAndOneCutShortIsRefused() throws IOException, LevelException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new GltfModelWriter().writeBinary(asJglTfReadsIt(SQUARE), out);
        byte[] glb = out.toByteArray();
        assertThat(Meshes.areas(Meshes.read(glb))).containsExactly(2, 2);
        assertThat(Meshes.refusal(Arrays.copyOf(glb, 100))).startsWith("m:1:1").contains("but it has 100");
    }

    @Test
    void sparseAndQuantizedPositionsAreWorkedOut() throws LevelException {
        String sparse = """
                "type": "VEC3", "sparse": {"count": 1, "values": {"bufferView": 0, "byteOffset": 4},
                "indices": {"bufferView": 1, "byteOffset": 5, "componentType": 5121}}""";
        assertThat(Meshes.read(with("\"type\": \"VEC3\"", sparse)).vertices()).endsWith(0, 0, 7);
        // The high half of the float 2 is the short 16,384.
        String shorts = "\"componentType\": 5122, \"normalized\": true, \"byteOffset\": 2";
        assertThat(Meshes.read(with("\"componentType\": 5126", shorts)).coordinate(0, 1, 0))
                .isEqualTo(16_384f / 32_767);
    }

    @Test
    void aBufferBesideItIsFoundByItsEscapedName(@TempDir Path folder) throws IOException, LevelException {
        Files.write(folder.resolve("my level+1.bin"), BUFFER);
        Path file = Files.writeString(folder.resolve("a.gltf"), with(URI, "my%20level+1.bin"));
        assertThat(Meshes.areas(MeshReader.read(file, LevelReader.DISK))).containsExactly(2, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"http://host.invalid/a.bin", "file:///a.bin", "//host.invalid/a", "%5C%5Chost.invalid", "/a"})
    void nothingIsFetchedFromElsewhere(String uri) {
        assertThat(Meshes.refusal(with(URI, uri))).startsWith("m:9:39").contains("nothing is fetched");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "2.0"            | "1.0"                      | m:1:23: error: this is not glTF 2
            {"mesh": 0}      | {"mesh": 1}                | m:2:20: error: there is no item 1 in meshes
            {"mesh": 0}      | {"children": [0]}          | m:2:25: error: node 0 is in the scene twice
            {"mesh": 0}      | {"scale": [1, 1]}          | m:2:21: error: scale must be 3 numbers
            {"mesh": 0}      | {}                         | m:1:1: error: this has no faces
            "mesh": 0        | "mesh": 0, "scale": [1e9, 1, 1] | m:2:11: error: a vertex here has a coordinate
            "count": 6       | "count": 5                 | m:3:28: error: this has 5 corners
            "count": 6       | "count": 2000000000        | m:5:1: error: these 2000000000 elements do not fit
            5126, "count": 4 | 5126, "count": 3           | m:3:28: error: index 5 of this names vertex 3 of 3
            "byteLength": 80 | "byteLength": 81           | m:9:13: error: this buffer has 80 of its 81 bytes
            "byteLength": 16 | "byteLength": 17           | m:8:68: error: this view runs past the end
            ;base64,         | ;base64,!                  | m:9:39: error: this buffer is not in base 64
            "scenes" | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | m:1:54: error: the geometry is compressed
            "scenes" | "extensionsRequired": ["EXT_meshopt_compression"], "scenes"    | m:1:54: error: the geometry is compressed
            "mesh": 0 | "extensions": {"EXT_mesh_gpu_instancing": {}} | m:2:54: error: GPU instances are not read
            """)
    void aBrokenPartIsRefusedAtThePlace(String sound, String broken, String why) {
        assertThat(Meshes.refusal(with(sound, broken))).startsWith(why);
    }

    @Test
    void tooManyValuesAreRefusedBeforeTheyAreRead() {
        assertThat(Meshes.refusal("{\"nodes\": [" + "{},".repeat(2_000_000))).contains("2,000,000 values");
    }

    @Test
    void aSmallFileThatPlacesTooManyTrianglesIsRefused() {
        String part = "{\"attributes\": {\"POSITION\": 0}, \"indices\": 1}";
        String children =
                IntStream.rangeClosed(1, 1001).mapToObj(String::valueOf).collect(Collectors.joining(","));
        String text = with("{\"mesh\": 0}", "{\"children\": [" + children + "]}" + ",\n{\"mesh\": 0}".repeat(1001))
                .replace(part, (part + ",").repeat(999) + part);
        assertThat(Meshes.refusal(text)).startsWith("m:1003:1").contains("2,000,000 triangles");
    }
}
