package dev.wits.editor.target;

import dev.wits.program.value.Point;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;

/**
 * How metres lie on a map's pixels. Y grows downwards as it does in a level.
 *
 * @param pixels to a metre
 * @param middle the place in the middle of the map
 */
record MapScale(double width, double height, double pixels, Point2D middle) {
    /** How far a figure's nose, which turns it, stands from its middle, in pixels. */
    static final double NOSE = 18;

    private static final double LEAST_REACH = 11;
    private static final double MARGIN = 26;

    /** Finds the scale at which a level shows whole. */
    static MapScale fitting(double width, double height, Rectangle2D level) {
        double pixels = Math.min(
                Math.max(1, width - MARGIN) / level.getWidth(), Math.max(1, height - 2 * MARGIN) / level.getHeight());
        return new MapScale(width, height, pixels, new Point2D(level.getCenterX(), level.getCenterY()));
    }

    /** Finds the scale at which everything shows, with the origin in the middle. */
    static MapScale fitting(double width, double height, PreviewWorld ground, TargetPreview preview) {
        List<Point> points = new ArrayList<>(List.of(new Point(LEAST_REACH, LEAST_REACH, 0)));
        ground.figures().forEach(figure -> points.add(new Point(figure.x(), figure.y(), 0)));
        preview.candidates().forEach(candidate -> points.add(new Point(candidate.x(), candidate.y(), 0)));
        preview.result().ifPresent(points::add);
        preview.regions().forEach(region -> points.addAll(List.of(region.from(), region.to())));
        for (Zone zone : preview.zones()) {
            Rectangle2D box = outline(zone).getBounds2D();
            points.add(new Point(box.getMinX(), box.getMinY(), 0));
            points.add(new Point(box.getMaxX(), box.getMaxY(), 0));
        }
        double pixels = points.stream()
                .mapToDouble(point -> Math.min(
                        Math.max(1, width / 2 - MARGIN) / Math.abs(point.x()),
                        Math.max(1, height / 2 - MARGIN) / Math.abs(point.y())))
                .filter(fit -> fit > 0)
                .min()
                .orElseThrow();
        return new MapScale(width, height, pixels, Point2D.ZERO);
    }

    /** Returns a zone's outline, in metres. */
    static Shape outline(Zone zone) {
        double x = zone.centre().x();
        double y = zone.centre().y();
        double radius = zone.radius();
        return switch (zone.shape()) {
            case "Rectangle" ->
                new Rectangle2D.Double(x - zone.width() / 2, y - zone.height() / 2, zone.width(), zone.height());
            // An arc's angles turn the other way from a heading.
            case "Cone" ->
                new Arc2D.Double(
                        x - radius,
                        y - radius,
                        2 * radius,
                        2 * radius,
                        -zone.facing() - zone.angle() / 2,
                        Math.min(360, zone.angle()),
                        Arc2D.PIE);
            case "Polygon" -> {
                Path2D polygon = new Path2D.Double();
                polygon.moveTo(
                        x + zone.corners().get(0).x(), y + zone.corners().get(0).y());
                zone.corners().forEach(corner -> polygon.lineTo(x + corner.x(), y + corner.y()));
                polygon.closePath();
                yield polygon;
            }
            default -> new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        };
    }

    /** Takes how far its middle moves, in metres. */
    MapScale zoomed(double factor, Point2D shift) {
        return new MapScale(width, height, pixels * factor, middle.add(shift));
    }

    Point2D at(double x, double y) {
        return new Point2D(width / 2 + (x - middle.getX()) * pixels, height / 2 + (y - middle.getY()) * pixels);
    }

    Point2D at(Point point) {
        return at(point.x(), point.y());
    }

    Point2D noseOf(PreviewBody figure) {
        double heading = Math.toRadians(figure.facing());
        return at(figure.x(), figure.y()).add(NOSE * Math.cos(heading), NOSE * Math.sin(heading));
    }

    Point2D cornerOf(Zone zone, int index) {
        return at(
                zone.centre().x() + zone.corners().get(index).x(),
                zone.centre().y() + zone.corners().get(index).y());
    }

    Shape onMap(Shape inMetres) {
        Point2D origin = at(0, 0);
        return new AffineTransform(pixels, 0, 0, pixels, origin.getX(), origin.getY()).createTransformedShape(inMetres);
    }

    Point2D groundAt(double x, double y) {
        return middle.add((x - width / 2) / pixels, (y - height / 2) / pixels);
    }

    /** Returns the place under a pixel, to a tenth of a metre, and never off the map. */
    Point toGround(double x, double y) {
        Point2D place = groundAt(Math.max(8, Math.min(width - 8, x)), Math.max(8, Math.min(height - 8, y)));
        return new Point(Math.round(10 * place.getX()) / 10.0, Math.round(10 * place.getY()) / 10.0, 0);
    }
}
