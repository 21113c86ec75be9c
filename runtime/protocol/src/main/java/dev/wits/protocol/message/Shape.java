package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mark in the picture of the world, seen from above with +x to the right and +y down.
 *
 * @param points x and y in turn, in metres
 * @param radius a circle's radius in metres, and else zero
 * @param color {@code #rrggbbaa}
 * @param filled whether a circle or polygon is filled rather than outlined
 * @param text what a text says, or the name of a body that has no agent, and else null
 * @param agent the agent that the shape stands for, which a click on it follows, or null
 * @param layer the layer that it can be hidden with, or null
 * @param heights those that it reaches, or null if it shows on every storey
 * @param body the entity that the shape stands for, or null
 * @param owner the entity whose senses or path it shows, or null
 */
public record Shape(
        Kind kind,
        List<Double> points,
        double radius,
        String color,
        boolean filled,
        @Nullable String text,
        @Nullable Long agent,
        @Nullable String layer,
        @Nullable Heights heights,
        @Nullable Body body,
        @Nullable Long owner) {
    /** The layer of floors and walls, which shows dimly from other storeys. */
    public static final String LEVEL = "Level";

    /** The layer of the ways that bodies mean to go, whose lines are dashed if they have an owner. */
    public static final String PATHS = "Paths";

    public Shape {
        points = List.copyOf(points);
    }

    /** Makes one that is of no entity. */
    public Shape(
            Kind kind,
            List<Double> points,
            double radius,
            String color,
            boolean filled,
            @Nullable String text,
            @Nullable Long agent,
            @Nullable String layer,
            @Nullable Heights heights) {
        this(kind, points, radius, color, filled, text, agent, layer, heights, null, null);
    }

    /**
     * An entity in the picture.
     *
     * @param facing a character's heading in degrees, from +x towards +y; null for a thing
     * @param health from 0 to 1, or null
     */
    public record Body(
            long entity, @Nullable Double facing, @Nullable Double health) {}

    /** A stretch along the up axis. */
    public record Heights(double low, double high) {}

    /** What the points mean. */
    public enum Kind {
        /** One point: the centre. */
        CIRCLE,
        /** The corners of a closed figure. */
        POLYGON,
        /** Two or more points, joined in order. */
        LINE,
        /** One point: the middle of a label, whose size does not change with the zoom. */
        TEXT
    }
}
