package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;

/** A {@code Geometry} filter: a shape on the ground. */
final class GeometryFilter {
    final Value centre;

    private final String shape;
    private final boolean circle;
    private final Value radius;
    private final Value angle;
    private final Value width;
    private final Value height;
    private final double[] xs;
    private final double[] ys;

    GeometryFilter(ScoringContext filter) {
        centre = LinkedTargets.centreOf(filter);
        shape = filter.word("Shape");
        circle = shape.equals("Circle");
        radius = filter.value("Radius");
        angle = filter.value("Angle");
        width = filter.value("Width");
        height = filter.value("Height");
        List<CompiledNode> corners = filter.source().parts(ScoringParts.POINT);
        xs = corners.stream().mapToDouble(corner -> corner.number("X")).toArray();
        ys = corners.stream().mapToDouble(corner -> corner.number("Y")).toArray();
    }

    /** Returns a distance from the centre that no point of it lies beyond. */
    double reach(LiveAgent agent) {
        return switch (shape) {
            case "Rectangle" -> (width.number(agent) + height.number(agent)) / 2;
            case "Polygon" -> {
                double furthest = 0;
                for (int i = 0; i < xs.length; i++) {
                    furthest = Math.max(furthest, Math.abs(xs[i]) + Math.abs(ys[i]));
                }
                yield furthest;
            }
            default -> radius.number(agent);
        };
    }

    boolean holds(LiveAgent agent, MutableTarget candidate) {
        MutableTarget middle = centre.spot(agent);
        if (middle == null) {
            return false;
        }
        double x = candidate.x() - middle.x();
        double y = candidate.y() - middle.y();
        if (circle) {
            return Filters.isWithin(x, y, radius.number(agent));
        }
        double facing = middle.facing();
        return switch (shape) {
            case "Rectangle" -> Math.abs(x) <= width.number(agent) / 2 && Math.abs(y) <= height.number(agent) / 2;
            case "Polygon" -> isInPolygon(x, y);
            case "Cone" ->
                Filters.isWithin(x, y, radius.number(agent))
                        && Filters.degreesOff(facing, x, y) <= angle.number(agent) / 2;
            default -> Filters.isWithin(x, y, radius.number(agent));
        };
    }

    /** A ray from an inside point crosses the outline an odd number of times. */
    private boolean isInPolygon(double x, double y) {
        boolean inside = false;
        for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
            if ((ys[i] > y) != (ys[before] > y)) {
                inside ^= x < xs[i] + (xs[before] - xs[i]) * (y - ys[i]) / (ys[before] - ys[i]);
            }
        }
        return inside;
    }
}
