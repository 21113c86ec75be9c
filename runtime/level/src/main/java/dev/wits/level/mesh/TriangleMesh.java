package dev.wits.level.mesh;

/**
 * Triangles in the frame and the unit of whoever made them. Seen from its front, a triangle's corners run anticlockwise
 * in a right-handed frame. The arrays are not copied, and must not change.
 *
 * @param vertices x, y and z of each vertex
 * @param indices three vertices for each triangle, counted from 0
 */
@SuppressWarnings("ArrayRecordComponent") // It has up to millions of numbers.
public record TriangleMesh(float[] vertices, int[] indices) {
    public static final int MAX_TRIANGLES = 2_000_000;
    public static final int MAX_VERTICES = 2 * MAX_TRIANGLES;

    /** How far from the origin a vertex can be along an axis. A float there is exact to a sixteenth. */
    public static final int MAX_COORDINATE = 1_000_000;

    /**
     * Checks the arrays.
     *
     * @throws IllegalArgumentException if they are not whole triangles within the limits, with a sentence on why
     */
    public TriangleMesh {
        if (vertices.length % 3 != 0 || indices.length % 3 != 0 || indices.length == 0) {
            throw new IllegalArgumentException("a mesh has three numbers for each vertex and three indices for each of"
                    + " one or more triangles, but this has " + vertices.length + " numbers and " + indices.length
                    + " indices");
        }
        if (indices.length / 3 > MAX_TRIANGLES || vertices.length / 3 > MAX_VERTICES) {
            throw new IllegalArgumentException(TOO_LARGE);
        }
        for (int i = 0; i < vertices.length; i++) {
            if (!isCoordinate(vertices[i])) {
                throw new IllegalArgumentException("vertex " + i / 3 + " has " + outOfRange(vertices[i]));
            }
        }
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= vertices.length / 3) {
                throw new IllegalArgumentException("triangle " + i / 3 + " names vertex " + indices[i]
                        + ", but the vertices are from 0 to " + (vertices.length / 3 - 1));
            }
        }
    }

    static final String TOO_LARGE = "the mesh has more than 2,000,000 triangles or 4,000,000 vertices, which is the"
            + " limit; use the level's collision geometry, not what is drawn";

    static boolean isCoordinate(double value) {
        return Math.abs(value) <= MAX_COORDINATE;
    }

    static String outOfRange(double value) {
        return "a coordinate of " + (float) value + "; keep the level within 1,000,000 of the origin";
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** Returns a coordinate of a triangle's corner. Corners and the axes x, y and z count from 0 to 2. */
    public float coordinate(int triangle, int corner, int axis) {
        return vertices[3 * indices[3 * triangle + corner] + axis];
    }
}
