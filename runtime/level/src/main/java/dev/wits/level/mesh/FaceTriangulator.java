package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;

/** Cuts faces into triangles by clipping ears, so that a concave face covers only what is inside it. */
final class FaceTriangulator {
    static final int MAX_CORNERS = 10_000;

    /** How many corners may be tested against an ear in one file. It takes about a second. */
    private static final long MAX_TESTS = 200_000_000;

    private final MeshBuilder mesh;
    private final double[] u = new double[MAX_CORNERS];
    private final double[] v = new double[MAX_CORNERS];
    private final int[] next = new int[MAX_CORNERS];
    private long tests;

    FaceTriangulator(MeshBuilder mesh) {
        this.mesh = mesh;
    }

    /** Adds the face whose vertices are the first so many of an array. Its triangles keep its front. */
    void add(int[] corners, int count) throws LevelException {
        if (count == 3 || !flatten(corners, count) || isConvex(count)) {
            for (int i = 2; i < count; i++) {
                mesh.addTriangle(corners[0], corners[i - 1], corners[i]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
        }
        int before = 0;
        int tried = 0;
        for (int left = count; left > 2; ) {
            int tip = next[before];
            // A face that crosses itself may have no ear. Modellers' programs draw those somehow, and so does this.
            if (tried++ == left || isEar(before, tip, next[tip])) {
                mesh.addTriangle(corners[before], corners[tip], corners[next[tip]]);
                next[before] = next[tip];
                left--;
                tried = 0;
            }
            before = next[before];
        }
    }

    /** Lays the face anticlockwise in the plane of two axes, and returns false if it has no area. */
    private boolean flatten(int[] corners, int count) {
        int facing = 0;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double area = areaAlong(axis, corners, count);
            if (Math.abs(area) > Math.abs(largest)) {
                largest = area;
                facing = axis;
            }
        }
        for (int i = 0; i < count; i++) {
            u[i] = mesh.coordinate(corners[i], (facing + 1) % 3);
            v[i] = mesh.coordinate(corners[i], (facing + 2) % 3) * Math.signum(largest);
        }
        return largest != 0;
    }

    /** Returns twice the face's signed area, as it is seen along an axis. */
    private double areaAlong(int axis, int[] corners, int count) {
        int across = (axis + 1) % 3;
        int along = (axis + 2) % 3;
        double area = 0;
        for (int i = 0; i < count; i++) {
            int from = corners[i];
            int to = corners[(i + 1) % count];
            area += (mesh.coordinate(from, across) - mesh.coordinate(to, across))
                    * (mesh.coordinate(from, along) + mesh.coordinate(to, along));
        }
        return area;
    }

    /** A corner that does not turn counts against it, since a repeated vertex can hide one that turns inwards. */
    private boolean isConvex(int count) {
        for (int i = 0; i < count; i++) {
            if (turn(i, (i + 1) % count, (i + 2) % count) <= 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isEar(int a, int b, int c) throws LevelException {
        if (tests++ > MAX_TESTS) {
            throw mesh.fault("the faces up to here take too long to cut up; triangulate them when exporting");
        }
        double area = turn(a, b, c);
        if (area <= 0) {
            return area == 0;
        }
        for (int other = next[c]; other != a; other = next[other]) {
            tests++;
            boolean inside = turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
            // A face with a hole goes there and back along one edge, and so has corners that coincide.
            if (inside && !coincide(other, a) && !coincide(other, b) && !coincide(other, c)) {
                return false;
            }
        }
        return true;
    }

    private boolean coincide(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    private double turn(int a, int b, int c) {
        return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
    }
}
