package dev.wits.world.mesh;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.runtime.Up;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.bake.BakeSettings;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.tile.BodySize;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Builds a level's triangles from boxes, ramps and stairs, with z up. */
public final class Blocks {
    public static final BodySize PERSON = new BodySize(1.8, 0.4, 0.45);

    private static final int[][] FACES = {
        {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
    };

    /** The least and the greatest corner of each box. */
    final List<Spot[]> boxes = new ArrayList<>();

    private final List<Spot> corners = new ArrayList<>();

    /** Adds a slab whose top is at a height. */
    public Blocks floor(double west, double south, double east, double north, double top) {
        return box(west, south, top - 0.2, east, north, top);
    }

    public Blocks box(double west, double south, double bottom, double east, double north, double top) {
        boxes.add(new Spot[] {new Spot(west, south, bottom), new Spot(east, north, top)});
        List<Spot> at = IntStream.range(0, 8)
                .mapToObj(i -> new Spot((i & 1) == 0 ? west : east, (i & 2) == 0 ? south : north, i < 4 ? bottom : top))
                .toList();
        for (int[] face : FACES) {
            quad(at.get(face[0]), at.get(face[1]), at.get(face[2]), at.get(face[3]));
        }
        return this;
    }

    /** Adds a sheet that goes from one height in the west to another in the east. */
    public Blocks ramp(double west, double south, double east, double north, double from, double to) {
        return quad(
                new Spot(west, south, from),
                new Spot(east, south, to),
                new Spot(east, north, to),
                new Spot(west, north, from));
    }

    /** Adds steps that rise from a height of 0 in the west. */
    public Blocks stairs(double west, double south, double east, double north, double top, int steps) {
        double tread = (east - west) / steps;
        for (int i = 0; i < steps; i++) {
            box(west + i * tread, south, 0, west + (i + 1) * tread, north, top * (i + 1) / steps);
        }
        return this;
    }

    public Blocks quad(Spot a, Spot b, Spot c, Spot d) {
        corners.addAll(List.of(a, b, c, a, c, d));
        return this;
    }

    /** Returns a hall 20 by 12, with stairs along its south side to a gallery at a height of 3 over its east half. */
    public static Blocks house() {
        return new Blocks().floor(0, 0, 20, 12, 0).floor(10, 0, 20, 12, 3).stairs(4, 0, 10, 2, 3, 15);
    }

    /** Returns a yard 16 wide with two pits, full of crates, walls, beams and platforms. */
    static Blocks random(Random random) {
        Blocks yard = new Blocks().floor(0, 0, 7, 16, 0).floor(8.5, 0, 16, 7, 0).floor(8, 8.2, 16, 16, -1);
        for (int i = 0; i < 14; i++) {
            double x = random.nextDouble(14);
            double y = random.nextDouble(14);
            double z = random.nextDouble(0.6, 4);
            double length = random.nextDouble(2, 5);
            switch (i % 5) {
                case 0 -> yard.box(x, y, -1, x + length, y + random.nextDouble(1, 4), z / 2);
                case 1 -> yard.box(x, y, -1, x + 0.05, y + length, z);
                case 2 -> yard.box(x, y, z, x + 2 * length, y + 0.05, z + 0.05);
                default -> yard.floor(x, y, x + length, y + random.nextDouble(2, 4), z);
            }
        }
        return yard;
    }

    public float[] vertices() {
        return vertices(spot -> spot);
    }

    /** Returns the vertices after moving each, such as into a game's frame. */
    public float[] vertices(UnaryOperator<Spot> move) {
        float[] vertices = new float[3 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            Spot at = move.apply(corners.get(i));
            vertices[3 * i] = (float) at.x();
            vertices[3 * i + 1] = (float) at.y();
            vertices[3 * i + 2] = (float) at.z();
        }
        return vertices;
    }

    public int[] indices() {
        return IntStream.range(0, corners.size()).toArray();
    }

    static BakeSettings jumps(double down, double up, double across) {
        return new BakeSettings(Up.Z, 1, List.of(PERSON), 45, down, up, across, 9.81, 3);
    }

    MeshWorld bake(BakeSettings settings) {
        return new MeshWorld(BakedLevel.bake(new TriangleMesh(vertices(), indices()), settings));
    }

    /** Returns where a person who does not jump can go. */
    Surface surface() {
        return bake(jumps(0, 0, 0)).surfaces().get(0);
    }
}
