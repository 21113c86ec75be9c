package dev.wits.schema.value;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The {@code Corners} of a region, as tools handle them: in metres, with x and y on the ground. */
public record Outline(List<Point> corners) {
    /** Enough to leave a written corner as it was, and few enough to hide the rounding of a move. */
    private static final int DECIMALS = 6;

    public Outline {
        corners = List.copyOf(corners);
    }

    /** Reads one. What cannot be read has no corners. */
    public static Outline read(String text, Space space) {
        try {
            List<?> places = (List<?>) Objects.requireNonNull(Literals.parse(text, ValueType.VECTOR.list(), space));
            return new Outline(places.stream()
                    .map(Point.class::cast)
                    .map(at -> new Point(
                            at.x() / space.unitsPerMetre(), space.ground(at.y(), at.z()) / space.unitsPerMetre(), 0))
                    .toList());
        } catch (BadValue reportedByTheChecker) {
            return new Outline(List.of());
        }
    }

    /** Makes the rectangle between two opposite corners. */
    public static Outline between(Point one, Point other) {
        return new Outline(List.of(one, new Point(other.x(), one.y(), 0), other, new Point(one.x(), other.y(), 0)));
    }

    public Outline moved(double x, double y) {
        return new Outline(
                corners.stream().map(at -> new Point(at.x() + x, at.y() + y, 0)).toList());
    }

    /** Spells it in a project's unit. */
    public String text(Space space) {
        return corners.stream()
                .map(at -> text(at.x(), space) + ", " + text(at.y(), space))
                .collect(Collectors.joining("; "));
    }

    private static String text(double metres, Space space) {
        return Numbers.text(BigDecimal.valueOf(space.units(metres))
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .doubleValue());
    }
}
