package dev.wits.level;

import dev.wits.schema.text.Spelling;
import dev.wits.schema.value.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The shape of a Tiled object, in metres.
 *
 * @param closed false for a point or a polyline
 */
record Outline(List<Point> points, boolean closed) {
    /** No pixel lies further out than this. */
    static final double FURTHEST = 10_000_000;

    private static final int CORNERS_OF_AN_ELLIPSE = 32;
    private static final double STEP = 0.25;

    /** Takes cells one at a time. */
    interface Cells {
        void add(int x, int y);
    }

    /**
     * Reads an object's shape.
     *
     * @param alignment where in its box its position lies, as "topleft" or "bottom"
     * @param place turns pixels into metres
     */
    static Outline of(Part object, String alignment, UnaryOperator<Point> place) throws BadLevel {
        double x = pixels(object, "x");
        double y = pixels(object, "y");
        double turn = Math.toRadians(pixels(object, "rotation"));
        double cos = StrictMath.cos(turn);
        double sin = StrictMath.sin(turn);
        List<Point> corners = cornersOf(object, alignment);
        return new Outline(
                corners.stream()
                        .map(at -> new Point(x + cos * at.x() - sin * at.y(), y + sin * at.x() + cos * at.y(), 0))
                        .map(place)
                        .toList(),
                corners.size() > 2 && object.child("polyline").isEmpty());
    }

    static double pixels(Part part, String name) throws BadLevel {
        return part.attribute(name, "0").number(-FURTHEST, FURTHEST);
    }

    private static List<Point> cornersOf(Part object, String alignment) throws BadLevel {
        Optional<Part> line = object.child("polygon").or(() -> object.child("polyline"));
        if (line.isPresent()) {
            return pointsIn(line.get().required("points"));
        }
        double width = pixels(object, "width");
        double height = pixels(object, "height");
        if (object.child("point").isPresent() || (width == 0 && height == 0)) {
            return List.of(new Point(0, 0, 0));
        }
        if (object.child("ellipse").isPresent()) {
            return IntStream.range(0, CORNERS_OF_AN_ELLIPSE)
                    .mapToDouble(i -> 2 * Math.PI * i / CORNERS_OF_AN_ELLIPSE)
                    .mapToObj(angle -> new Point(
                            width * (1 + StrictMath.cos(angle)) / 2, height * (1 + StrictMath.sin(angle)) / 2, 0))
                    .toList();
        }
        double left = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -width : -width / 2;
        double top = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -height : -height / 2;
        return List.of(
                new Point(left, top, 0),
                new Point(left + width, top, 0),
                new Point(left + width, top + height, 0),
                new Point(left, top + height, 0));
    }

    private static List<Point> pointsIn(Field written) throws BadLevel {
        List<Point> points = new ArrayList<>();
        for (String pair : written.text().split("\\s+", -1)) {
            String[] numbers = pair.split(",", -1);
            if (numbers.length != 2) {
                throw written.fault(Spelling.quote(pair) + " is not a point; write each as x,y");
            }
            points.add(new Point(
                    new Field("a point's x", numbers[0], written.location()).number(-FURTHEST, FURTHEST),
                    new Field("a point's y", numbers[1], written.location()).number(-FURTHEST, FURTHEST),
                    0));
        }
        return points;
    }

    Point middle() {
        return new Point(
                points.stream().mapToDouble(Point::x).average().orElseThrow(),
                points.stream().mapToDouble(Point::y).average().orElseThrow(),
                0);
    }

    /** Gives the map's cells whose centres it holds; or, for a line or a shape too thin to hold any, those it crosses. */
    void cover(FloorPlan map, Cells cells) {
        if (!closed || !fill(map, cells)) {
            trace(map, cells);
        }
    }

    private boolean fill(FloorPlan map, Cells cells) {
        DoubleSummaryStatistics rows = points.stream().mapToDouble(Point::y).summaryStatistics();
        boolean any = false;
        for (int y = Math.max(0, (int) rows.getMin()); y < map.height() && y <= rows.getMax(); y++) {
            double[] edges = crossings(y);
            for (int i = 0; i + 1 < edges.length; i += 2) {
                for (int x = Math.max(0, (int) Math.ceil(edges[i])); x < map.width() && x < edges[i + 1]; x++) {
                    cells.add(x, y);
                    any = true;
                }
            }
        }
        return any;
    }

    /** Returns where its edges cross a row, from left to right. */
    private double[] crossings(int y) {
        DoubleStream.Builder found = DoubleStream.builder();
        for (int i = 0; i < points.size(); i++) {
            Point from = points.get(i);
            Point to = points.get((i + 1) % points.size());
            if ((from.y() <= y) != (to.y() <= y)) {
                found.add(from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x()));
            }
        }
        return found.build().sorted().toArray();
    }

    private void trace(FloorPlan map, Cells cells) {
        for (int i = 0; i < points.size(); i++) {
            Point from = points.get(i);
            Point to = points.get(closed ? (i + 1) % points.size() : Math.min(i + 1, points.size() - 1));
            double length = StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
            int steps = (int) Math.min(length / STEP, 4 * FloorPlan.MAX_SIDE / STEP) + 1;
            for (int step = 0; step <= steps; step++) {
                int x = (int) Math.round(from.x() + (to.x() - from.x()) * step / steps);
                int y = (int) Math.round(from.y() + (to.y() - from.y()) * step / steps);
                if (map.contains(x, y)) {
                    cells.add(x, y);
                }
            }
        }
    }
}
