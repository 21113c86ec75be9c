package dev.wits.level.tiled.shape;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledValue;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The shape of a Tiled object.
 *
 * @param closed false for a point or a polyline
 */
public record ObjectShape(List<Point> points, boolean closed) {
    private static final ObjectShape POINT = new ObjectShape(List.of(new Point(0, 0, 0)), false);
    private static final int FEWEST_EDGES_IN_A_CORNER = 8;
    private static final int MOST_EDGES_IN_A_CORNER = 256;

    /** Reads the shape of an object that shows no tile, in the pixels of the layer or tile that it is in. */
    public static ObjectShape of(TiledElement object) throws LevelException {
        return unplaced(object).map(placementOf(object));
    }

    /** Returns what turns points about an object's position and moves them there. */
    public static UnaryOperator<Point> placementOf(TiledElement object) throws LevelException {
        double x = object.number("x");
        double y = object.number("y");
        double turn = Math.toRadians(object.number("rotation"));
        double cos = StrictMath.cos(turn);
        double sin = StrictMath.sin(turn);
        return at -> new Point(x + cos * at.x() - sin * at.y(), y + sin * at.x() + cos * at.y(), 0);
    }

    public static ObjectShape rectangle(double width, double height) {
        return new ObjectShape(
                List.of(
                        new Point(0, 0, 0),
                        new Point(width, 0, 0),
                        new Point(width, height, 0),
                        new Point(0, height, 0)),
                true);
    }

    private static ObjectShape unplaced(TiledElement object) throws LevelException {
        Optional<TiledElement> line = object.child("polygon").or(() -> object.child("polyline"));
        if (line.isPresent()) {
            List<Point> points = pointsIn(line.get().required("points"));
            return new ObjectShape(points, points.size() > 2 && line.get().is("polygon"));
        }
        double width = object.number("width");
        double height = object.number("height");
        if (object.child("point").isPresent() || (width == 0 && height == 0)) {
            return POINT;
        }
        if (object.child("ellipse").isPresent()) {
            return rounded(width, height, Math.abs(width) / 2, Math.abs(height) / 2);
        }
        if (object.child("capsule").isPresent()) {
            double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
            return rounded(width, height, radius, radius);
        }
        return rectangle(width, height);
    }

    /** A rectangle whose corners are quarters of an ellipse, with enough edges to stray well under a pixel from it. */
    private static ObjectShape rounded(double width, double height, double radiusX, double radiusY) {
        int wanted = (int) (2 * Math.sqrt(Math.max(radiusX, radiusY)));
        int edges = Math.max(FEWEST_EDGES_IN_A_CORNER, Math.min(wanted, MOST_EDGES_IN_A_CORNER));
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            double x = width / 2 + (corner == 0 || corner == 3 ? 1 : -1) * (Math.abs(width) / 2 - radiusX);
            double y = height / 2 + (corner < 2 ? 1 : -1) * (Math.abs(height) / 2 - radiusY);
            for (int edge = 0; edge <= edges; edge++) {
                double angle = Math.PI / 2 * (corner + (double) edge / edges);
                points.add(new Point(x + radiusX * StrictMath.cos(angle), y + radiusY * StrictMath.sin(angle), 0));
            }
        }
        return new ObjectShape(points, true);
    }

    private static List<Point> pointsIn(TiledValue written) throws LevelException {
        if (written.text().isEmpty()) {
            return POINT.points();
        }
        List<Point> points = new ArrayList<>();
        for (String pair : written.text().split("\\s+", -1)) {
            String[] numbers = pair.split(",", -1);
            if (numbers.length != 2) {
                throw written.fault(Spelling.quote(pair) + " is not a point; write each as x,y");
            }
            points.add(new Point(
                    new TiledValue("a point's x", numbers[0], written.location())
                            .number(-TiledElement.FURTHEST, TiledElement.FURTHEST),
                    new TiledValue("a point's y", numbers[1], written.location())
                            .number(-TiledElement.FURTHEST, TiledElement.FURTHEST),
                    0));
        }
        return points;
    }

    public ObjectShape map(UnaryOperator<Point> transform) {
        return new ObjectShape(points.stream().map(transform).toList(), closed);
    }

    public boolean isPoint() {
        return points.size() == 1;
    }

    public Point middle() {
        return new Point(
                points.stream().mapToDouble(Point::x).average().orElseThrow(),
                points.stream().mapToDouble(Point::y).average().orElseThrow(),
                0);
    }
}
