package dev.wits.bench.kit;

import dev.wits.runtime.Up;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A square level with a pillar every few metres, which grows with its crowd. */
final class Pillars {
    static final int EVERY = 8;
    private static final int THICKNESS = 2;
    private static final int HEIGHT = 3;
    private static final double SQUARE_METRES_EACH = 16;

    /** The corners of a box's sides and top. Each bit of a corner says which end of one axis it is at. */
    private static final int[] BOX = {
        4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
    };

    private Pillars() {}

    static int sideFor(int agents) {
        return (int) Math.sqrt(agents * SQUARE_METRES_EACH);
    }

    static Level grid(int agents) {
        int side = sideFor(agents);
        return Level.of(
                side, side, (x, y) -> x % EVERY < THICKNESS && y % EVERY < THICKNESS ? Double.POSITIVE_INFINITY : 1);
    }

    static Level mesh(int agents) {
        int side = sideFor(agents);
        List<Float> corners = new ArrayList<>();
        addBox(corners, 0, 0, side, 0);
        for (int x = 0; x < side - THICKNESS; x += EVERY) {
            for (int y = 0; y < side - THICKNESS; y += EVERY) {
                addBox(corners, x, y, THICKNESS, HEIGHT);
            }
        }
        float[] vertices = new float[corners.size()];
        IntStream.range(0, vertices.length).forEach(i -> vertices[i] = corners.get(i));
        Level level = Level.bake(
                vertices, IntStream.range(0, vertices.length / 3).toArray(), NavmeshSettings.of(Up.Z, 1.8, 0.4));
        level.warmUp();
        return level;
    }

    /** A cell's centre is at whole numbers, so the boxes begin half a metre before those. */
    private static void addBox(List<Float> corners, int x, int y, int side, float top) {
        for (int corner : BOX) {
            corners.add(x - 0.5f + (corner & 1) * side);
            corners.add(y - 0.5f + (corner >> 1 & 1) * side);
            corners.add(corner < 4 ? -1 : top);
        }
    }
}
