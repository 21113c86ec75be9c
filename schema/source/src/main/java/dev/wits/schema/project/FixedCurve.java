package dev.wits.schema.project;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;

/** A curve whose numbers are all known, for drawing and editing. Its points are in order from left to right. */
public record FixedCurve(CurveShape shape, double m, double k, double b, double c, List<Point> points) {
    /** What a consideration without a curve has. */
    public static final FixedCurve IDENTITY = of(CurveShape.LINEAR, 1, 1, 0, 0);

    /** The attributes that hold a curve's numbers. */
    public static final List<String> NUMBERS = List.of("M", "K", "B", "C");

    public FixedCurve {
        points = points.stream().sorted(Comparator.comparingDouble(Point::x)).toList();
    }

    public static FixedCurve of(CurveShape shape, double m, double k, double b, double c) {
        return new FixedCurve(shape, m, k, b, c, List.of());
    }

    public static FixedCurve through(List<Point> points) {
        return new FixedCurve(CurveShape.POINTS, 1, 1, 0, 0, points);
    }

    /** Reads a consideration's curve. Whatever in it is an expression, or a mistake, counts as left out. */
    public static FixedCurve in(Element consideration) {
        return consideration
                .child(ScoringParts.CURVE)
                .map(curve -> new FixedCurve(
                        CurveShape.named(curve.value("Type")).orElse(CurveShape.LINEAR),
                        curve.number("M", 1),
                        curve.number("K", 1),
                        curve.number("B", 0),
                        curve.number("C", 0),
                        pointsIn(curve)))
                .orElse(IDENTITY);
    }

    /** Returns whether {@link #in} reads all that a consideration says of its curve. */
    public static boolean isFixedIn(Element consideration) {
        return consideration.children("Curve").stream()
                .allMatch(curve -> NUMBERS.stream()
                        .allMatch(
                                name -> curve.value(name).isEmpty() || !Double.isNaN(curve.number(name, Double.NaN))));
    }

    /** Reads the points of a curve or a polygon, in written order. */
    public static List<Point> pointsIn(Element owner) {
        return owner.children("Point").stream()
                .map(point -> new Point(point.number("X", 0), point.number("Y", 0), 0))
                .toList();
    }

    /** Returns one of its {@link #NUMBERS}. */
    public double number(String attribute) {
        return List.of(m, k, b, c).get(NUMBERS.indexOf(attribute));
    }

    public double apply(double input) {
        return shape.apply(input, m, k, b, c, points);
    }
}
