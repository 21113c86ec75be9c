package dev.wits.world.mesh.solid;

import java.util.Collection;
import java.util.List;

/** A level's triangles together with some obstacles, for one thread to ask about. */
public final class Solids {
    /** About so many tests of a box take one unit of work. */
    private static final int TESTS_A_UNIT = 4;

    /** Floors are rounded to this part of a metre, so that one at a round height is found at exactly that. */
    private static final int GRAIN = 1 << 30;

    private final TriangleTree triangles;
    private final Box[] boxes;
    private final Ray ray = new Ray();

    /** Takes those of the obstacles that are closed. */
    public Solids(TriangleTree triangles, Collection<Obstacle> obstacles) {
        this.triangles = triangles;
        this.boxes = obstacles.stream().filter(Obstacle::closed).map(Box::new).toArray(Box[]::new);
    }

    public TriangleTree triangles() {
        return triangles;
    }

    public List<Box> boxes() {
        return List.of(boxes);
    }

    /** Tells whether nothing is between two points. */
    public boolean isClear(double x1, double y1, double z1, double x2, double y2, double z2) {
        ray.aim(x1, y1, z1, x2, y2, z2);
        return cast(true) == 1;
    }

    /** Returns the share of a line that is before the first thing on it, which is 1 if nothing is. */
    public double reach(double x1, double y1, double z1, double x2, double y2, double z2) {
        ray.aim(x1, y1, z1, x2, y2, z2);
        return cast(false);
    }

    /** Tells whether a line runs into an obstacle. */
    public boolean entersObstacle(double x1, double y1, double z1, double x2, double y2, double z2) {
        ray.aim(x1, y1, z1, x2, y2, z2);
        stopAtBoxes();
        return ray.reach < 1;
    }

    /** Returns the height of the highest triangle between two heights, or NaN if there is none. */
    public double floor(double x, double y, double top, double bottom) {
        ray.aim(x, y, top, x, y, bottom);
        ray.anyHit = false;
        triangles.test(ray);
        return ray.reach < 1 ? (double) Math.round((top + (bottom - top) * ray.reach) * GRAIN) / GRAIN : Double.NaN;
    }

    /** Returns how far the nearest thing is from an upright line between two heights, up to a limit. */
    public double clearance(double x, double y, double low, double high, double limit) {
        Upright axis = new Upright(x, y, low, high, limit);
        triangles.test(axis);
        ray.tests += axis.tests + boxes.length;
        double nearest = Math.sqrt(axis.nearest);
        for (Box box : boxes) {
            nearest = Math.min(nearest, box.distance(x, y, low, high));
        }
        return nearest;
    }

    /** Runs some questions to it, and returns the units of work that they took. */
    public int workOf(Runnable questions) {
        ray.tests = 0;
        questions.run();
        return (int) (ray.tests / TESTS_A_UNIT) + 1;
    }

    private double cast(boolean anyHit) {
        ray.anyHit = anyHit;
        stopAtBoxes();
        triangles.test(ray);
        return ray.reach;
    }

    private void stopAtBoxes() {
        ray.tests += boxes.length / 4;
        for (Box box : boxes) {
            box.stop(ray);
        }
    }
}
