package dev.wits.workspace.scoring;

import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.schema.project.FixedCurve;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A point on a curve that can be dragged, with x and y from 0 to 1.
 *
 * @param pull gives the curve that it makes when it is put somewhere else
 */
public record CurveHandle(double x, double y, BiFunction<Double, Double, FixedCurve> pull) {
    /** How near two handles may come, so that no number is divided by zero. */
    private static final double LEAST = 0.02;

    /** Where, from its middle, an S-curve of steepness 1 and a logit have their second handles. */
    private static final double SHOULDER = 0.15;

    private static final double LOGIT_REACH = 0.35;
    private static final double LARGEST = 10_000;

    /** Returns a curve's handles. Those that would lie outside the plot are at its edge. */
    public static List<CurveHandle> of(FixedCurve curve) {
        return switch (curve.shape()) {
            case LINEAR -> curve.k() == 1 ? line(curve) : bend(curve);
            case POLYNOMIAL -> bend(curve);
            case LOGISTIC -> logistic(curve);
            case LOGIT -> logit(curve);
            case NORMAL -> bell(curve);
            case SINE -> wave(curve);
            case STEP -> List.of(at(curve.c(), 0.5, (x, y) -> with(curve, curve.m(), curve.k(), curve.b(), x)));
            case POINTS ->
                IntStream.range(0, curve.points().size())
                        .mapToObj(index -> corner(curve, index))
                        .toList();
        };
    }

    /** Says what one of a curve's handles does, in the order of {@link #of}. */
    public static String roleOf(FixedCurve curve, int index) {
        List<String> roles = switch (curve.shape()) {
            case LINEAR, POLYNOMIAL -> of(curve).size() == 2 ? List.of("Start", "End") : List.of("Foot", "Bend", "End");
            case LOGISTIC, LOGIT -> List.of("Middle", "Steepness");
            case NORMAL -> List.of(curve.m() < 0 ? "Bottom" : "Peak", "Width");
            case SINE -> List.of("Crest", "Middle");
            case STEP -> List.of("Threshold");
            case POINTS -> List.of();
        };
        return index < roles.size() ? roles.get(index) : "Corner " + (index + 1);
    }

    public FixedCurve movedTo(double newX, double newY) {
        return pull.apply(CurveShape.unit(newX), CurveShape.unit(newY));
    }

    /** Returns a curve through points with one more. */
    public static FixedCurve withPoint(FixedCurve curve, double x, double y) {
        return FixedCurve.through(
                Stream.concat(curve.points().stream(), Stream.of(point(CurveShape.unit(x), CurveShape.unit(y))))
                        .toList());
    }

    /** Returns it with one fewer, unless that is the last. */
    public static FixedCurve withoutPoint(FixedCurve curve, int index) {
        List<Point> points = new ArrayList<>(curve.points());
        if (points.size() > 1) {
            points.remove(index);
        }
        return FixedCurve.through(points);
    }

    private static CurveHandle corner(FixedCurve curve, int index) {
        List<Point> points = curve.points();
        double left = index == 0 ? 0 : points.get(index - 1).x();
        double right = index == points.size() - 1 ? 1 : points.get(index + 1).x();
        return at(points.get(index).x(), points.get(index).y(), (x, y) -> {
            List<Point> moved = new ArrayList<>(points);
            moved.set(index, point(Math.max(left, Math.min(right, x)), y));
            return new FixedCurve(CurveShape.POINTS, curve.m(), curve.k(), curve.b(), curve.c(), moved);
        });
    }

    /** The two ends of the part that slopes. */
    private static List<CurveHandle> line(FixedCurve curve) {
        double zero = curve.c() - curve.b() / curve.m();
        double one = zero + 1 / curve.m();
        double from = CurveShape.unit(Math.min(zero, one));
        double to = CurveShape.unit(Math.max(zero, one));
        boolean slopes = curve.m() != 0 && to - from > LEAST / 2;
        double left = slopes ? from : 0;
        double right = slopes ? to : 1;
        double leftY = curve.apply(left);
        double rightY = curve.apply(right);
        return List.of(
                at(left, leftY, (x, y) -> through(curve, Math.min(x, right - LEAST), y, right, rightY)),
                at(right, rightY, (x, y) -> through(curve, left, leftY, Math.max(x, left + LEAST), y)));
    }

    private static FixedCurve through(FixedCurve curve, double x1, double y1, double x2, double y2) {
        double slope = (y2 - y1) / (x2 - x1);
        return with(curve, slope, curve.k(), y1 - slope * (x1 - curve.c()), curve.c());
    }

    /** Its foot, its middle and its far end. Only a whole exponent has an arm to the left of the foot. */
    private static List<CurveHandle> bend(FixedCurve curve) {
        boolean leftwards = curve.c() > 0.5 && curve.k() == Math.rint(curve.k());
        double end = leftwards ? 0 : 1;
        double span = end - curve.c();
        double rise = curve.m() * Math.pow(span, curve.k());
        double middle = curve.c() + span / 2;
        return List.of(
                at(curve.c(), curve.b(), (x, y) -> {
                    double foot = leftwards ? Math.max(x, LEAST) : Math.min(x, 1 - LEAST);
                    return with(curve, (curve.b() + rise - y) / Math.pow(end - foot, curve.k()), curve.k(), y, foot);
                }),
                at(middle, curve.apply(middle), (x, y) -> {
                    double exact = Math.log(inner((y - curve.b()) / rise)) / Math.log(inner((x - curve.c()) / span));
                    double power = leftwards ? Math.max(1, Math.rint(exact)) : exact;
                    return with(curve, rise / Math.pow(span, power), power, curve.b(), curve.c());
                }),
                at(end, curve.apply(end), (x, y) -> scaled(curve, (y - curve.b()) / Math.pow(span, curve.k()))));
    }

    /** Its middle, and its shoulder, which sets steepness and height. */
    private static List<CurveHandle> logistic(FixedCurve curve) {
        double middle = 0.5 + curve.c();
        double level = curve.b() + curve.m() / 2;
        double shoulder = middle + SHOULDER / curve.k();
        double share = FixedCurve.of(CurveShape.LOGISTIC, 1, 1, 0, 0).apply(0.5 + SHOULDER) - 0.5;
        return List.of(
                at(middle, level, (x, y) -> with(curve, curve.m(), curve.k(), y - curve.m() / 2, x - 0.5)),
                at(shoulder, level + curve.m() * share, (x, y) -> {
                    double height = (y - level) / share;
                    return with(curve, height, SHOULDER / apart(x - middle), level - height / 2, curve.c());
                }));
    }

    private static List<CurveHandle> logit(FixedCurve curve) {
        double middle = 0.5 + curve.c();
        double reach = middle > 0.6 ? -LOGIT_REACH : LOGIT_REACH;
        double share = FixedCurve.of(CurveShape.LOGIT, 1, 1, 0, 0).apply(0.5 + reach) - 0.5;
        double level = 0.5 + curve.b();
        return List.of(
                at(middle, level, (x, y) -> with(curve, curve.m(), curve.k(), y - 0.5, x - 0.5)),
                at(middle + reach, level + curve.m() * share, (x, y) -> scaled(curve, (y - level) / share)));
    }

    /** Its peak, and the point half-way down, which sets width and base. */
    private static List<CurveHandle> bell(FixedCurve curve) {
        double middle = 0.5 + curve.c();
        double peak = curve.m() + curve.b();
        double halfway = Math.log(2) / 30;
        double reach = Math.sqrt(halfway / Math.abs(curve.k())) * (middle > 0.6 ? -1 : 1);
        return List.of(
                at(middle, peak, (x, y) -> with(curve, y - curve.b(), curve.k(), curve.b(), x - 0.5)),
                at(middle + reach, peak - curve.m() / 2, (x, y) -> {
                    double width = apart(x - middle);
                    return with(curve, 2 * (peak - y), halfway / (width * width), 2 * y - peak, curve.c());
                }));
    }

    /** Its crest, and where it crosses its middle on the way down. */
    private static List<CurveHandle> wave(FixedCurve curve) {
        double level = 0.5 + curve.b();
        double crest = curve.c() + 0.25 - Math.floor(curve.c() + 0.25);
        double crossing = curve.c() + 0.5 - Math.floor(curve.c() + 0.5);
        double top = level + curve.m() / 2;
        return List.of(
                at(crest, top, (x, y) -> with(curve, 2 * (y - level), curve.k(), curve.b(), x - 0.25)),
                at(crossing, level, (x, y) -> with(curve, curve.m(), curve.k(), y - 0.5, x - 0.5)));
    }

    private static FixedCurve scaled(FixedCurve curve, double m) {
        return with(curve, m, curve.k(), curve.b(), curve.c());
    }

    private static CurveHandle at(double x, double y, BiFunction<Double, Double, FixedCurve> pull) {
        return new CurveHandle(CurveShape.unit(x), CurveShape.unit(y), pull);
    }

    private static double inner(double share) {
        return Math.max(LEAST, Math.min(1 - 5 * LEAST, CurveShape.unit(share)));
    }

    private static double apart(double distance) {
        return Math.copySign(Math.max(LEAST, Math.abs(distance)), distance);
    }

    /** A pull that would need absurd numbers leaves the curve as it was. */
    private static FixedCurve with(FixedCurve curve, double m, double k, double b, double c) {
        if (!DoubleStream.of(m, k, b, c).allMatch(number -> Math.abs(number) <= LARGEST)) {
            return curve;
        }
        return new FixedCurve(
                curve.shape(),
                tidy(m, curve.m()),
                tidy(k, curve.k()),
                tidy(b, curve.b()),
                tidy(c, curve.c()),
                curve.points());
    }

    /** Rounds a number that has changed to what is worth writing down. */
    private static double tidy(double number, double before) {
        return Math.abs(number - before) > 1e-9 ? Math.round(number * 1000) / 1000.0 : before;
    }

    private static Point point(double x, double y) {
        return new Point(Math.round(x * 100) / 100.0, Math.round(y * 100) / 100.0, 0);
    }
}
