package dev.wits.program.value;

import dev.wits.program.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formulas of curves, which reshape an input from 0 to 1 into a score from 0 to 1. */
public enum CurveShape {
    LINEAR,
    POLYNOMIAL,
    LOGISTIC,
    LOGIT,
    NORMAL,
    SINE,
    STEP,
    POINTS;

    /** Finds the one that a curve's {@code Type} names, in any letter case. */
    public static Optional<CurveShape> named(String type) {
        return Spelling.find(type, List.of(values()), CurveShape::name);
    }

    /** Returns its name as a file spells it. */
    public String type() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** Clamps to 0..1. What is not a number counts as zero. */
    public static double unit(double value) {
        // Math.min is several times slower, for the sake of NaN and -0.
        return value >= 1 ? 1 : value > 0 ? value : 0;
    }

    /**
     * Returns the score for an input, and allocates nothing.
     *
     * @param points from left to right; only {@link #POINTS} uses them
     */
    public double apply(double input, double m, double k, double b, double c, List<Point> points) {
        double x = input - c;
        return unit(
                switch (this) {
                    case LINEAR, POLYNOMIAL -> m * power(x, k) + b;
                    case LOGISTIC -> m / (1 + Exponential.of(-10 * k * (x - 0.5))) + b;
                    case LOGIT -> m * StrictMath.log(x / (1 - x)) / 5 + 0.5 + b;
                    case NORMAL -> m * Exponential.of(-30 * k * (x - 0.5) * (x - 0.5)) + b;
                    case SINE -> 0.5 * m * StrictMath.sin(2 * Math.PI * x) + 0.5 + b;
                    case STEP -> x >= 0 ? 1 : 0;
                    case POINTS -> points.isEmpty() ? 0 : through(points, input);
                });
    }

    private static double power(double x, double k) {
        return k == 1 ? x : k == 2 ? x * x : StrictMath.pow(x, k);
    }

    private static double through(List<Point> points, double x) {
        int next = 0;
        while (next < points.size() && points.get(next).x() <= x) {
            next++;
        }
        if (next == 0 || next == points.size()) {
            return points.get(Math.max(0, next - 1)).y();
        }
        Point left = points.get(next - 1);
        Point right = points.get(next);
        return left.y() + (right.y() - left.y()) * (x - left.x()) / (right.x() - left.x());
    }
}
