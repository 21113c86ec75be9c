package dev.wits.world.mesh.solid;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A level's triangles in a bounding volume hierarchy. Each node halves its parent's run of triangles, so their order is
 * all there is to store.
 */
public final class TriangleTree {
    private static final int LEAF = 4;

    private final float[] vertices;
    private final int[] indices;

    /** Three least and three greatest coordinates for each node. The root is 1, and n has the children 2n and 2n + 1. */
    private final float[] bounds;

    /** Takes triangles in any order, but is quick only if {@link #sorted} put them in theirs. It keeps the arrays. */
    public TriangleTree(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        this.bounds = new float[6 * 4 * Integer.highestOneBit(count() / LEAF + 1)];
        measure(1, 0, count());
    }

    /** Returns the tree of some triangles. It keeps the vertices. */
    public static TriangleTree sorted(float[] vertices, int[] indices) {
        int count = indices.length / 3;
        float[] middles = new float[3 * count];
        for (int i = 0; i < indices.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                middles[i - i % 3 + axis] += vertices[3 * indices[i] + axis];
            }
        }
        long[] order = new long[count];
        Arrays.setAll(order, triangle -> triangle);
        split(order, 0, count, middles);
        int[] inOrder = new int[indices.length];
        Arrays.setAll(inOrder, i -> indices[3 * (int) order[i / 3] + i % 3]);
        return new TriangleTree(vertices, inOrder);
    }

    /** An entry of the order is a triangle, below the key that it was last sorted by. */
    private static void split(long[] order, int from, int to, float[] middles) {
        if (to - from <= LEAF) {
            return;
        }
        int widest = 0;
        float widestSpread = -1;
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                least = Math.min(least, middles[3 * (int) order[i] + axis]);
                most = Math.max(most, middles[3 * (int) order[i] + axis]);
            }
            if (most - least > widestSpread) {
                widestSpread = most - least;
                widest = axis;
            }
        }
        for (int i = from; i < to; i++) {
            int triangle = (int) order[i];
            int bits = Float.floatToIntBits(middles[3 * triangle + widest]);
            order[i] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | triangle;
        }
        Arrays.sort(order, from, to);
        split(order, from, (from + to) / 2, middles);
        split(order, (from + to) / 2, to, middles);
    }

    private void measure(int node, int from, int to) {
        boolean leaf = to - from <= LEAF;
        if (!leaf) {
            measure(2 * node, from, (from + to) / 2);
            measure(2 * node + 1, (from + to) / 2, to);
        }
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            if (leaf) {
                for (int i = 3 * from; i < 3 * to; i++) {
                    // A little wider, for a ray that runs exactly along a side.
                    least = Math.min(least, Math.nextDown(vertices[3 * indices[i] + axis]));
                    most = Math.max(most, Math.nextUp(vertices[3 * indices[i] + axis]));
                }
            } else {
                least = Math.min(bounds[12 * node + axis], bounds[12 * node + 6 + axis]);
                most = Math.max(bounds[12 * node + 3 + axis], bounds[12 * node + 9 + axis]);
            }
            bounds[6 * node + axis] = least;
            bounds[6 * node + 3 + axis] = most;
        }
    }

    public int count() {
        return indices.length / 3;
    }

    /** Returns a coordinate of a triangle's corner. Corners and the axes x, y and z count from 0 to 2. */
    public float coordinate(int triangle, int corner, int axis) {
        return vertices[3 * indices[3 * triangle + corner] + axis];
    }

    public float least(int axis) {
        return Math.nextUp(bounds[6 + axis]);
    }

    public float most(int axis) {
        return Math.nextDown(bounds[9 + axis]);
    }

    /** Returns its own array, which must not be changed. */
    public float[] vertices() {
        return vertices;
    }

    /** Returns its own array, which must not be changed. */
    public int[] indices() {
        return indices;
    }

    /** Gives the triangles that may be over a rectangle. */
    public void over(double west, double south, double east, double north, IntConsumer found) {
        over(1, 0, count(), new double[] {west, south, east, north}, found);
    }

    private void over(int node, int from, int to, double[] area, IntConsumer found) {
        int at = 6 * node;
        if (bounds[at + 3] < area[0] || bounds[at + 4] < area[1] || bounds[at] > area[2] || bounds[at + 1] > area[3]) {
            return;
        }
        if (to - from > LEAF) {
            over(2 * node, from, (from + to) / 2, area, found);
            over(2 * node + 1, (from + to) / 2, to, area, found);
            return;
        }
        for (int triangle = from; triangle < to; triangle++) {
            found.accept(triangle);
        }
    }

    void test(Probe probe) {
        test(1, 0, count(), probe);
    }

    private void test(int node, int from, int to, Probe probe) {
        if (!probe.mayFind(bounds, 6 * node)) {
            return;
        }
        if (to - from > LEAF) {
            test(2 * node, from, (from + to) / 2, probe);
            test(2 * node + 1, (from + to) / 2, to, probe);
            return;
        }
        for (int i = 3 * from; i < 3 * to; i += 3) {
            probe.test(vertices, 3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]);
        }
    }
}
