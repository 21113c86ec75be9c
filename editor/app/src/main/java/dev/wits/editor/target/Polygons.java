package dev.wits.editor.target;

import dev.wits.program.value.Point;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** Reshapes a polygon filter's zone. Places are on the ground, though corners count from the zone's centre. */
final class Polygons {
    private Polygons() {}

    static Zone moved(Zone zone, int index, Point place) {
        return changed(zone, corners -> corners.set(index, cornerAt(zone, place)));
    }

    /** Returns the polygon that has an edge under a pixel, with a new corner there. */
    static Optional<Zone> withCornerAt(Point2D pixel, List<Zone> zones, MapScale scale) {
        for (Zone zone : zones) {
            int count = zone.shape().equals("Polygon") ? zone.corners().size() : 0;
            for (int i = 0; i < count; i++) {
                if (MapHandle.isOn(scale.cornerOf(zone, i), scale.cornerOf(zone, (i + 1) % count), pixel)) {
                    int index = i + 1;
                    Point corner = cornerAt(zone, scale.toGround(pixel.getX(), pixel.getY()));
                    return Optional.of(changed(zone, corners -> corners.add(index, corner)));
                }
            }
        }
        return Optional.empty();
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
