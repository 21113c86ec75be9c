package dev.wits.world.mesh.bake;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.runtime.Up;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.TileGrid;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Refuses a mesh that would take minutes to bake, before any baking, and says what is probably wrong with it. */
final class SizeCheck {
    static final int MAX_TILES = 1 << 16;

    /** The most voxels from the lowest point to the highest. */
    private static final int MAX_LEVELS = 1 << 17;

    /** The most tiles' worth of triangles, counting each of those that are above one another. */
    private static final int MAX_COVER = 4 * MAX_TILES;

    /** How many corners it samples, at most, to find where most of the mesh is. */
    private static final int SAMPLES = 30_000;

    private final TriangleMesh mesh;
    private final BodySize size;
    private final Voxels voxels;

    /** The mesh's axes that are the kit's y and z. */
    private final int across;

    private final int up;

    SizeCheck(TriangleMesh mesh, BakeSettings settings, BodySize size) {
        this.mesh = mesh;
        this.size = size;
        this.voxels = Voxels.of(size, settings);
        this.up = settings.up() == Up.Y ? 1 : 2;
        this.across = 3 - up;
    }

    /** Throws an {@link IllegalArgumentException} if the mesh is too large. */
    void check() {
        double[] extent = extent();
        if (!fits(extent)) {
            throw new IllegalArgumentException("the mesh is too large to bake: it is " + describe(extent) + ", and "
                    + body() + " allows about " + round(Math.sqrt(MAX_TILES) * tileWidth()) + " each way and "
                    + round(MAX_LEVELS * voxels.cellHeight()) + " high. " + cause());
        }
        double cover = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            cover += coverOf(triangle);
        }
        if (cover > MAX_COVER * tileWidth() * tileWidth()) {
            throw new IllegalArgumentException("the mesh is too large to bake: its triangles cover an area of "
                    + round(cover) + ", and " + body() + " allows " + round(MAX_COVER * tileWidth() * tileWidth())
                    + ". Check that the body is in the mesh's unit, and that large faces are not repeated");
        }
    }

    /** Returns the error for a mesh on which the body can stand nowhere. */
    IllegalArgumentException noFloor() {
        return new IllegalArgumentException("the mesh has no floor on which " + body() + " can stand. With "
                + (up == 1 ? "Y" : "Z") + " up it is " + describe(extent())
                + "; check the up axis, and that the body is in the mesh's unit");
    }

    private double tileWidth() {
        return TileGrid.SIDE * voxels.cell();
    }

    private boolean fits(double[] extent) {
        return (extent[0] / tileWidth() + 1) * (extent[across] / tileWidth() + 1) <= MAX_TILES
                && extent[up] / voxels.cellHeight() <= MAX_LEVELS;
    }

    private double[] extent() {
        double[] extent = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int vertex : mesh.indices()) {
                least = Math.min(least, mesh.vertices()[3 * vertex + axis]);
                most = Math.max(most, mesh.vertices()[3 * vertex + axis]);
            }
            extent[axis] = most - least;
        }
        return extent;
    }

    /** Returns the area of the voxels that a triangle touches, seen from above. Even a wall touches a row of them. */
    private double coverOf(int triangle) {
        double abX = mesh.coordinate(triangle, 1, 0) - mesh.coordinate(triangle, 0, 0);
        double abY = mesh.coordinate(triangle, 1, across) - mesh.coordinate(triangle, 0, across);
        double acX = mesh.coordinate(triangle, 2, 0) - mesh.coordinate(triangle, 0, 0);
        double acY = mesh.coordinate(triangle, 2, across) - mesh.coordinate(triangle, 0, across);
        double length = Math.max(Math.abs(abX) + Math.abs(abY), Math.abs(acX) + Math.abs(acY));
        return Math.abs(abX * acY - abY * acX) / 2 + length * voxels.cell();
    }

    /** If the bulk of the mesh is far smaller than the whole, the furthest vertex is to blame, and otherwise the unit. */
    private String cause() {
        int[] corners = mesh.indices();
        int stride = corners.length / SAMPLES + 1;
        double[] middle = new double[3];
        double[] bulk = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double[] sample = new double[corners.length / stride];
            for (int i = 0; i < sample.length; i++) {
                sample[i] = mesh.vertices()[3 * corners[i * stride] + axis];
            }
            Arrays.sort(sample);
            int outliers = Math.min(Math.max(3, sample.length / 20), sample.length / 3);
            middle[axis] = sample[sample.length / 2];
            bulk[axis] = sample[sample.length - 1 - outliers] - sample[outliers];
        }
        double whole = Arrays.stream(extent()).max().orElseThrow();
        double most = Arrays.stream(bulk).max().orElseThrow();
        if (!fits(bulk) || most == 0 || most > whole / 4) {
            return "Sizes are in the game's unit: for a mesh in centimetres, set UnitsPerMetre to 100, and give a height such as 180";
        }
        int furthest = 0;
        for (int i = 1; i < corners.length; i++) {
            if (distance(corners[i], middle) > distance(corners[furthest], middle)) {
                furthest = i;
            }
        }
        int at = 3 * corners[furthest];
        return "Most of it is within " + round(most) + ", so look for stray vertices; the furthest is at "
                + round(mesh.vertices()[at]) + ", " + round(mesh.vertices()[at + 1]) + ", "
                + round(mesh.vertices()[at + 2]);
    }

    private double distance(int vertex, double[] from) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += Math.abs(mesh.vertices()[3 * vertex + axis] - from[axis]);
        }
        return sum;
    }

    private String body() {
        return "a body " + round(size.height()) + " high with a radius of " + round(size.radius());
    }

    private String describe(double[] extent) {
        return round(extent[0]) + " by " + round(extent[across]) + ", and " + round(extent[up]) + " high";
    }

    private static String round(double value) {
        int digits = Math.abs(value) < 1000 ? 4 : 7;
        BigDecimal exact = BigDecimal.valueOf(Math.abs(value) < 1000 ? value : Math.rint(value));
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
}
