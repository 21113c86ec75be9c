package dev.wits.editor.target;

import dev.wits.program.value.Point;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reshapes a polygon filter's zone. Places are on the ground, though corners count from the zone's centre. */
final class Polygons {
    private Polygons() {}

    static Zone moved(Zone zone, int index, Point place) {
        return changed(zone, corners -> corners.set(index, cornerAt(zone, place)));
    }

    static Zone with(Zone zone, int index, Point place) {
        return changed(zone, corners -> corners.add(index, cornerAt(zone, place)));
    }

    /** A triangle keeps its corners. */
    static Zone without(Zone zone, int index) {
        return zone.corners().size() > 3 ? changed(zone, corners -> corners.remove(index)) : zone;
    }

    private static Point cornerAt(Zone zone, Point place) {
        return new Point(
                Math.round(10 * (place.x() - zone.centre().x())) / 10.0,
                Math.round(10 * (place.y() - zone.centre().y())) / 10.0,
                0);
    }

    private static Zone changed(Zone zone, Consumer<List<Point>> change) {
        List<Point> corners = new ArrayList<>(zone.corners());
        change.accept(corners);
        return new Zone(
                zone.filter(),
                zone.shape(),
                zone.centre(),
                zone.facing(),
                zone.radius(),
                zone.angle(),
                zone.width(),
                zone.height(),
                List.copyOf(corners),
                zone.space());
    }
}
