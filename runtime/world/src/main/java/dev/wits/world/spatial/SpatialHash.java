package dev.wits.world.spatial;

import java.util.Arrays;

/**
 * Numbered points, filed by square so that those far off cost a question nothing. The squares are hashed, since the
 * world is endless. It is all in arrays, so that a large crowd's index still fits in the processor's cache.
 */
final class SpatialHash {
    /** A square's side, in metres. */
    private static final double SIDE = 4;

    private static final int ROW_SPREAD = 40_503;
    private static final int NONE = -1;

    private final double[] xs;
    private final double[] ys;
    private final double[] zs;

    /** The first point in each bucket, and for each point the next in its bucket. */
    private final int[] firsts;

    private final int[] nexts;
    private final int[] found;

    /** Takes how many points it has room for, which is a power of two. */
    SpatialHash(int room) {
        xs = new double[room];
        ys = new double[room];
        zs = new double[room];
        nexts = new int[room];
        found = new int[room];
        firsts = new int[2 * room];
        Arrays.fill(firsts, NONE);
    }

    int room() {
        return xs.length;
    }

    double x(int point) {
        return xs[point];
    }

    double y(int point) {
        return ys[point];
    }

    double z(int point) {
        return zs[point];
    }

    void add(int point, double x, double y, double z) {
        int bucket = bucketOf(squareOf(x), squareOf(y));
        xs[point] = x;
        ys[point] = y;
        zs[point] = z;
        nexts[point] = firsts[bucket];
        firsts[bucket] = point;
    }

    void move(int point, double x, double y, double z) {
        if (isIn(point, squareOf(x), squareOf(y))) {
            xs[point] = x;
            ys[point] = y;
            zs[point] = z;
        } else {
            remove(point);
            add(point, x, y, z);
        }
    }

    void remove(int point) {
        int bucket = bucketOf(squareOf(xs[point]), squareOf(ys[point]));
        if (firsts[bucket] == point) {
            firsts[bucket] = nexts[point];
        }
        for (int before = firsts[bucket]; before != NONE; before = nexts[before]) {
            if (nexts[before] == point) {
                nexts[before] = nexts[point];
            }
        }
    }

    /** Returns each point's place in the order that searches go by. Adding them from last to first gives that order. */
    int[] ranks() {
        int[] ranks = new int[room()];
        int count = 0;
        for (int first : firsts) {
            for (int point = first; point != NONE; point = nexts[point]) {
                ranks[point] = count++;
            }
        }
        return ranks;
    }

    /** Returns one of the points that the latest search found. Their order is the same on every run. */
    int found(int index) {
        return found[index];
    }

    /** Finds the points within a radius in three dimensions, and returns how many. */
    int search(double x, double y, double z, double radius) {
        int count = 0;
        for (int i = 0, inColumn = search(x, y, radius); i < inColumn; i++) {
            int point = found[i];
            double across = xs[point] - x;
            double along = ys[point] - y;
            double above = zs[point] - z;
            if (above == 0 || Math.sqrt(across * across + along * along + above * above) <= radius) {
                found[count++] = point;
            }
        }
        return count;
    }

    /** Finds the points within a radius on the ground, at any height, and returns how many. */
    int search(double x, double y, double radius) {
        int count = 0;
        long left = squareOf(x - radius);
        long right = squareOf(x + radius);
        long top = squareOf(y - radius);
        long bottom = squareOf(y + radius);
        if ((right - left + 1.0) * (bottom - top + 1.0) > firsts.length) {
            // So wide a circle covers mostly empty ground.
            for (int first : firsts) {
                for (int point = first; point != NONE; point = nexts[point]) {
                    if (isWithin(point, x, y, radius)) {
                        found[count++] = point;
                    }
                }
            }
            return count;
        }
        for (long row = top; row <= bottom; row++) {
            for (long column = left; column <= right; column++) {
                for (int point = firsts[bucketOf((int) column, (int) row)]; point != NONE; point = nexts[point]) {
                    if (isWithin(point, x, y, radius) && isIn(point, column, row)) {
                        found[count++] = point;
                    }
                }
            }
        }
        return count;
    }

    private boolean isWithin(int point, double x, double y, double radius) {
        double across = xs[point] - x;
        double down = ys[point] - y;
        return Math.sqrt(across * across + down * down) <= radius;
    }

    private boolean isIn(int point, long column, long row) {
        return squareOf(xs[point]) == column && squareOf(ys[point]) == row;
    }

    private static int squareOf(double coordinate) {
        return (int) Math.floor(coordinate / SIDE);
    }

    private int bucketOf(int column, int row) {
        return (column + ROW_SPREAD * row) & (firsts.length - 1);
    }
}
