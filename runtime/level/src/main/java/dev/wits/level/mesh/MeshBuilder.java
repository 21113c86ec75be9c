package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Location;
import java.util.Arrays;
import java.util.function.Supplier;

/** Gathers vertices and triangles, and stops at the first that is over a limit. */
final class MeshBuilder {
    private final Supplier<Location> place;
    private float[] vertices = new float[3 * 256];
    private int[] indices = new int[3 * 256];
    private int vertexCount;
    private int triangleCount;

    /** Takes what tells where the reader is, for errors. */
    MeshBuilder(Supplier<Location> place) {
        this.place = place;
    }

    int vertexCount() {
        return vertexCount;
    }

    double coordinate(int vertex, int axis) {
        return vertices[3 * vertex + axis];
    }

    /** Returns the new vertex's index. */
    int addVertex(double[] point) throws LevelException {
        if (vertexCount == TriangleMesh.MAX_VERTICES) {
            throw fault(TriangleMesh.TOO_LARGE);
        }
        if (3 * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, Math.min(2 * vertices.length, 3 * TriangleMesh.MAX_VERTICES));
        }
        for (int axis = 0; axis < 3; axis++) {
            if (!TriangleMesh.isCoordinate(point[axis])) {
                throw fault("a vertex here has " + TriangleMesh.outOfRange(point[axis]));
            }
            vertices[3 * vertexCount + axis] = (float) point[axis];
        }
        return vertexCount++;
    }

    void addTriangle(int a, int b, int c) throws LevelException {
        if (triangleCount == TriangleMesh.MAX_TRIANGLES) {
            throw fault(TriangleMesh.TOO_LARGE);
        }
        int start = 3 * triangleCount++;
        if (start == indices.length) {
            indices = Arrays.copyOf(indices, 2 * start);
        }
        indices[start] = a;
        indices[start + 1] = b;
        indices[start + 2] = c;
    }

    LevelException fault(String message) {
        return new LevelException(place.get(), message);
    }

    TriangleMesh build() throws LevelException {
        if (triangleCount == 0) {
            throw fault("this has no faces; export the level's surfaces as OBJ, glTF or GLB");
        }
        return new TriangleMesh(Arrays.copyOf(vertices, 3 * vertexCount), Arrays.copyOf(indices, 3 * triangleCount));
    }
}
