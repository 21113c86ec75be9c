package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import dev.wits.protocol.message.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * An entity where a view shows it.
 *
 * @param at its middle, in pixels
 * @param radius in pixels
 */
public record DrawnBody(long entity, Shape shape, Point2D at, double radius) {
    /** From this radius up, a character has a head, hands and always its health bar. */
    static final double DETAILED = 5.5;

    /** How many radii from its middle a character reaches, with the arrow that shows its facing. */
    static final double REACH = 1.55;

    /** Among no more than this many, characters are drawn larger than life if they would be too small to read. */
    private static final int FEW = 100;

    private static final double READABLE = 9;
    private static final double MOST_ENLARGED = 1.3;
    private static final double LEAST = 2.5;

    /** Returns those in view, in the order that they are drawn. */
    static List<DrawnBody> allIn(List<Shape> shapes, WorldProjection projection) {
        Map<Long, Shape> seen = new LinkedHashMap<>();
        for (Shape shape : shapes) {
            Long entity = entityOf(shape);
            if (entity != null && shape.points().size() >= 2 && isInView(shape, projection)) {
                seen.merge(entity, shape, (first, next) -> first.kind() == Shape.Kind.CIRCLE ? first : next);
            }
        }
        List<DrawnBody> bodies = new ArrayList<>();
        seen.forEach((entity, shape) -> {
            double radius = shape.radius() * projection.scale();
            if (isCharacter(shape) && seen.size() <= FEW) {
                radius = Math.max(radius, Math.min(READABLE, MOST_ENLARGED * radius));
            }
            bodies.add(new DrawnBody(entity, shape, projection.at(shape), Math.max(LEAST, radius)));
        });
        return bodies;
    }

    private static boolean isInView(Shape shape, WorldProjection projection) {
        Point2D at = projection.at(shape);
        return projection.room().distanceTo(at.getX(), at.getY()) <= shape.radius() * projection.scale();
    }

    /** A game need only name the agent, whose id is its entity's. */
    static @Nullable Long entityOf(Shape shape) {
        return shape.body() == null ? shape.agent() : Long.valueOf(shape.body().entity());
    }

    static boolean isCharacter(Shape shape) {
        return shape.kind() == Shape.Kind.CIRCLE
                && shape.body() != null
                && shape.body().facing() != null;
    }

    public boolean isAgent() {
        return shape.agent() != null;
    }

    /** Returns how full its health bar is, or null if none is drawn. One that is tiny has a bar only while it is hurt. */
    @Nullable
    Double health() {
        Double health =
                isCharacter(shape) && shape.body() != null ? shape.body().health() : null;
        return health != null && (radius >= DETAILED || health < 1) ? health : null;
    }

    /** Returns how far from its middle it reaches. */
    double reach() {
        return isCharacter(shape) ? REACH * radius : radius;
    }

    Box healthBar() {
        double half = Math.min(24, Math.max(4, 1.3 * radius));
        double thickness = Math.max(2, Math.min(4, Math.rint(0.4 * radius)));
        return new Box(at.getX() - half, at.getY() + reach() + thickness - 1, 2 * half, thickness);
    }

    /** Returns all that it covers, with its health bar. */
    Box box() {
        Box figure = Box.around(at.getX(), at.getY(), reach());
        return health() == null ? figure : figure.union(healthBar());
    }
}
