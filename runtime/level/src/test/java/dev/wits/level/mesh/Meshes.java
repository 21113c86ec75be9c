package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.wits.level.model.LevelException;
import java.io.IOException;
import java.nio.file.Path;

/** Reads meshes from text, and measures them. */
final class Meshes {
    private Meshes() {}

    static TriangleMesh read(String text) throws LevelException {
        return read(text.getBytes(UTF_8));
    }

    static TriangleMesh read(byte[] bytes) throws LevelException {
        return MeshReader.read(Path.of("m"), bytes, file -> {
            throw new IOException("it asked for " + file);
        });
    }

    static String refusal(String text) {
        return refusal(text.getBytes(UTF_8));
    }

    static String refusal(byte[] bytes) {
        return catchThrowableOfType(LevelException.class, () -> read(bytes))
                .finding()
                .toString();
    }

    /** Returns each triangle's area as it is seen from +z, which is negative if it faces away. */
    static double[] areas(TriangleMesh mesh) {
        double[] areas = new double[mesh.triangleCount()];
        for (int triangle = 0; triangle < areas.length; triangle++) {
            for (int from = 0; from < 3; from++) {
                int to = (from + 1) % 3;
                areas[triangle] += ((double) mesh.coordinate(triangle, from, 0) * mesh.coordinate(triangle, to, 1)
                                - (double) mesh.coordinate(triangle, to, 0) * mesh.coordinate(triangle, from, 1))
                        / 2;
            }
        }
        return areas;
    }
}
