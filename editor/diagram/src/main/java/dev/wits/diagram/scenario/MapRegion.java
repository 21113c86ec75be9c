package dev.wits.diagram.scenario;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A region on the map. Its name and its outline can be clicked, so that a large one does not get in the way.
 *
 * @param box where its name is drawn
 * @param bottom in metres, as is the top. Either may be infinite
 */
public record MapRegion(Element element, Outline outline, Box box, double bottom, double top) implements DiagramItem {
    private static final double REACH = 4;

    /** The metres beyond which a corner is drawn nearer than it is, so that a slip of the keys can be found. */
    private static final double FURTHEST = 10_000;

    static MapRegion of(Element region, Space space) {
        Outline outline = Outline.read(region.value("Corners"), space);
        return new MapRegion(
                region,
                outline,
                tagOf(nameOf(region), outline),
                region.number("Bottom", Double.NEGATIVE_INFINITY) / space.unitsPerMetre(),
                region.number("Top", Double.POSITIVE_INFINITY) / space.unitsPerMetre());
    }

    /** Returns the box for a name, at the leftmost of the highest corners. */
    static Box tagOf(String name, Outline outline) {
        Point corner = outline.corners().stream()
                .min(Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x))
                .orElse(new Point(0, 0, 0));
        return new Box(onMap(corner.x()) + 6, onMap(corner.y()) + 5, TextStyle.DETAIL.width(name) + 10, 16);
    }

    private static String nameOf(Element region) {
        return region.value("Name").isEmpty() ? "No name" : region.value("Name");
    }

    private static double onMap(double metres) {
        return Math.max(-FURTHEST, Math.min(FURTHEST, metres)) * MapBackground.CELL;
    }

    /** Returns an outline in the diagram's units. */
    public static Shape shapeOf(Outline outline) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (Point corner : outline.corners()) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(onMap(corner.x()), onMap(corner.y()));
            } else {
                path.lineTo(onMap(corner.x()), onMap(corner.y()));
            }
        }
        if (path.getCurrentPoint() != null) {
            path.closePath();
        }
        return path;
    }

    @Override
    public String title() {
        return nameOf(element);
    }

    /** Returns the box around its name and its corners. */
    public Box whole() {
        return outline.corners().stream()
                .map(at -> Box.around(onMap(at.x()), onMap(at.y()), 0))
                .reduce(box, Box::union);
    }

    public boolean encloses(double x, double y) {
        return shapeOf(outline).contains(x, y);
    }

    @Override
    public boolean covers(double x, double y) {
        List<Point> corners = outline.corners();
        return box.contains(x, y)
                || IntStream.range(0, corners.size()).anyMatch(i -> {
                    Point from = corners.get(i);
                    Point to = corners.get((i + 1) % corners.size());
                    return Line2D.ptSegDist(onMap(from.x()), onMap(from.y()), onMap(to.x()), onMap(to.y()), x, y)
                            <= REACH;
                });
    }
}
