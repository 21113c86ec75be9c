package dev.wits.world.view;

import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/** One storey of a level from above: its floors and walls, without what hangs over its navmesh. */
final class FloorPlan {
    /** A triangle is a floor if the upward part of its normal is more than this, and a wall otherwise. */
    private static final double LEVEL_ENOUGH = 0.5;

    /** Walls whose ends are this close, in metres, are drawn once. */
    private static final double SAME_PLACE = 0.02;

    private final Storey storey;
    private final FloorIndex navmesh;
    private final double headroom;
    private final int most;
    private final List<Figure> floors = new ArrayList<>();
    private final PriorityQueue<Wall> walls = new PriorityQueue<>(Comparator.comparingDouble(Wall::length));
    private final Set<Wall> known = new LinkedHashSet<>();

    record Wall(Spot from, Spot to) {
        double length() {
            return from.distanceTo(to);
        }
    }

    /**
     * Starts an empty one.
     *
     * @param headroom how far above the navmesh a level triangle is a ceiling
     * @param most how many floors it keeps, and how many walls
     */
    FloorPlan(Storey storey, FloorIndex navmesh, double headroom, int most) {
        this.storey = storey;
        this.navmesh = navmesh;
        this.headroom = headroom;
        this.most = most;
    }

    Storey storey() {
        return storey;
    }

    /** Takes the part of a triangle that is in its storey. */
    void add(Figure triangle) {
        Figure part = triangle.between(storey.bottom(), storey.top());
        if (part.corners().size() < 3) {
            return;
        }
        if (triangle.area() > LEVEL_ENOUGH * trueArea(triangle)) {
            addFloor(part);
        } else if (triangle.corners().stream().anyMatch(corner -> corner.z() > storey.bottom() + headroom / 2)) {
            // The top of a wall that only carries this storey's floor is not one of its walls.
            addWall(part);
        }
    }

    private static double trueArea(Figure triangle) {
        double a = triangle.corner(0).distanceTo(triangle.corner(1));
        double b = triangle.corner(1).distanceTo(triangle.corner(2));
        double c = triangle.corner(2).distanceTo(triangle.corner(0));
        return Math.sqrt((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c)) / 4;
    }

    private void addFloor(Figure floor) {
        Spot centre = floor.centre();
        if (floors.size() <= most && !isWalkedBelow(centre, centre.z() - headroom)) {
            floors.add(floor);
        }
    }

    /** A navmesh keeps clear of real walls, so what it passes is a lintel, a step or the side of a floor. */
    private void addWall(Figure face) {
        Wall wall = longestSpan(face);
        Spot middle = wall.from().towards(wall.to(), wall.length() / 2);
        if (wall.length() > 0 && !known.contains(wall) && !isWalkedBelow(middle, storey.top())) {
            known.add(wall);
            walls.add(wall);
        }
        if (walls.size() > most) {
            known.remove(walls.remove());
        }
    }

    private static Wall longestSpan(Figure face) {
        List<Spot> ends = face.corners().stream()
                .map(corner -> new Spot(snapped(corner.x()), snapped(corner.y())))
                .sorted(Comparator.comparingDouble(Spot::x).thenComparingDouble(Spot::y))
                .toList();
        Wall longest = new Wall(ends.get(0), ends.get(0));
        for (int from = 0; from < ends.size(); from++) {
            for (int to = from + 1; to < ends.size(); to++) {
                Wall span = new Wall(ends.get(from), ends.get(to));
                longest = span.length() > longest.length() ? span : longest;
            }
        }
        return longest;
    }

    private static double snapped(double coordinate) {
        return Math.round(coordinate / SAME_PLACE) * SAME_PLACE;
    }

    private boolean isWalkedBelow(Spot place, double height) {
        return Arrays.stream(navmesh.heightsAt(place.x(), place.y())).anyMatch(z -> storey.holds(z) && z < height);
    }

    /** Returns them from the lowest up. Of too many, a choice would look torn, so the navmesh stands in for them. */
    List<Figure> floors() {
        Stream<Figure> kept = floors.size() <= most
                ? floors.stream()
                : navmesh.polygons().stream()
                        .map(polygon -> polygon.between(storey.bottom(), storey.top()))
                        .filter(part -> part.corners().size() >= 3)
                        .limit(most);
        return kept.sorted(Comparator.comparingDouble(floor -> floor.centre().z()))
                .toList();
    }

    /** Returns the longest. */
    List<Wall> walls() {
        return List.copyOf(known);
    }
}
