package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Space;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A {@code Geometry} filter: a shape on the ground, and how far it reaches above and below. */
final class GeometryFilter {
    final Value centre;

    private final String shape;
    private final boolean circle;
    private final Value radius;
    private final Value angle;
    private final Value width;
    private final Value height;
    private final @Nullable Value rise;
    private final Space space;
    private final double[] xs;
    private final double[] ys;

    /** How far a polygon reaches along either axis. */
    private final double extent;

    GeometryFilter(ScoringContext filter) {
        centre = LinkedTargets.centreOf(filter);
        shape = filter.word("Shape");
        circle = shape.equals("Circle");
        radius = filter.value("Radius");
        angle = filter.value("Angle");
        width = filter.value("Width");
        height = filter.value("Height");
        rise = filter.has("Rise") ? filter.value("Rise") : null;
        space = filter.space();
        List<CompiledNode> corners = filter.source().parts(ScoringParts.POINT);
        xs = corners.stream().mapToDouble(corner -> corner.number("X")).toArray();
        ys = corners.stream().mapToDouble(corner -> corner.number("Y")).toArray();
        extent = DoubleStream.concat(Arrays.stream(xs), Arrays.stream(ys))
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    /** Returns a distance on the ground from the centre that no point of it lies beyond. */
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
        double y = candidate.ground(space) - middle.ground(space);
        double above = candidate.height(space) - middle.height(space);
        double facing = circle ? 0 : middle.facing();
        if (rise == null) {
            return holds(agent, x, y, above, facing);
        }
        return Math.abs(above) <= rise.number(agent) && holds(agent, x, y, 0, facing);
    }

    private boolean holds(LiveAgent agent, double x, double y, double above, double facing) {
        if (circle) {
            return Filters.isWithin(x, y, above, radius.number(agent));
        }
        return switch (shape) {
            case "Rectangle" -> isInBox(x, y, above, width.number(agent) / 2, height.number(agent) / 2);
            case "Polygon" -> Math.abs(above) <= extent && isInPolygon(x, y);
            default ->
                Filters.isWithin(x, y, above, radius.number(agent))
                        && Filters.degreesOff(facing, x, y, above) <= angle.number(agent) / 2;
        };
    }

    private static boolean isInBox(double x, double y, double above, double halfWidth, double halfHeight) {
        return Math.abs(x) <= halfWidth
                && Math.abs(y) <= halfHeight
                && Math.abs(above) <= Math.max(halfWidth, halfHeight);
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
