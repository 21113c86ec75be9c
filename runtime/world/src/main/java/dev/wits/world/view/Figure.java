package dev.wits.world.view;

import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A flat, convex figure in space, such as a triangle of the level or a polygon of its navmesh. */
record Figure(List<Spot> corners) {
    /** Takes x, y and z of each corner in turn. */
    static Figure of(double[] numbers) {
        return new Figure(IntStream.range(0, numbers.length / 3)
                .mapToObj(i -> new Spot(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
                .toList());
    }

    /** Returns a corner. After the last comes the first. */
    Spot corner(int index) {
        return corners.get(index % corners.size());
    }

    /** Returns the corners from above, as x and y in turn. */
    double[] outline() {
        double[] outline = new double[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            outline[2 * i] = corner(i).x();
            outline[2 * i + 1] = corner(i).y();
        }
        return outline;
    }

    Spot centre() {
        double x = 0;
        double y = 0;
        double z = 0;
        for (Spot corner : corners) {
            x += corner.x();
            y += corner.y();
            z += corner.z();
        }
        return new Spot(x / corners.size(), y / corners.size(), z / corners.size());
    }

    /** Returns the area that it covers from above. */
    double area() {
        double twice = 0;
        for (int i = 2; i < corners.size(); i++) {
            twice += turn(corner(0), corner(i - 1), corner(i).x(), corner(i).y());
        }
        return Math.abs(twice) / 2;
    }

    /** Returns its height over a place, or NaN if it does not cover that. */
    double heightAt(double x, double y) {
        Spot a = corner(0);
        for (int i = 2; i < corners.size(); i++) {
            Spot b = corner(i - 1);
            Spot c = corner(i);
            double whole = turn(a, b, c.x(), c.y());
            double shareOfA = turn(b, c, x, y) / whole;
            double shareOfB = turn(c, a, x, y) / whole;
            double shareOfC = turn(a, b, x, y) / whole;
            if (whole != 0 && shareOfA >= 0 && shareOfB >= 0 && shareOfC >= 0) {
                return shareOfA * a.z() + shareOfB * b.z() + shareOfC * c.z();
            }
        }
        return Double.NaN;
    }

    private static double turn(Spot from, Spot to, double x, double y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    }

    /** Returns the part of it between two heights, which may have no corners. */
    Figure between(double bottom, double top) {
        return cut(bottom, 1).cut(top, -1);
    }

    private Figure cut(double height, int keptSide) {
        List<Spot> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Spot from = corner(i);
            Spot to = corner(i + 1);
            boolean keepsFrom = keptSide * (from.z() - height) >= 0;
            if (keepsFrom) {
                kept.add(from);
            }
            if (keepsFrom != keptSide * (to.z() - height) >= 0) {
                kept.add(from.towards(to, from.distanceTo(to) * (height - from.z()) / (to.z() - from.z())));
            }
        }
        return new Figure(kept);
    }
}
