package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Space;
import dev.wits.runtime.Region;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;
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
    private final double[] corners;
    private final @Nullable Region polygon;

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
        corners = filter.source().parts(ScoringParts.POINT).stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.number("X"), corner.number("Y")))
                .toArray();
        polygon = corners.length < 6 ? null : new Region("", corners);
        extent = Arrays.stream(corners).map(Math::abs).max().orElse(0);
    }

    /** Returns a distance on the ground from the centre that no point of it lies beyond. */
    double reach(LiveAgent agent) {
        return switch (shape) {
            case "Rectangle" -> (width.number(agent) + height.number(agent)) / 2;
            case "Polygon" -> {
                double furthest = 0;
                for (int i = 0; i < corners.length; i += 2) {
                    furthest = Math.max(furthest, Math.abs(corners[i]) + Math.abs(corners[i + 1]));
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
            case "Polygon" -> Math.abs(above) <= extent && polygon != null && polygon.contains(x, y, 0);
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
}
