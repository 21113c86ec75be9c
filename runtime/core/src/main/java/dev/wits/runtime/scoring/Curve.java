package dev.wits.runtime.scoring;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.schema.catalogue.ScoringParts;
import dev.wits.schema.project.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Reshapes an input from 0 to 1 into a score from 0 to 1. */
final class Curve {
    private enum Shape {
        LINEAR,
        POLYNOMIAL,
        LOGISTIC,
        LOGIT,
        NORMAL,
        SINE,
        STEP,
        POINTS
    }

    private final Shape shape;
    private final Value m;
    private final Value k;
    private final Value b;
    private final Value c;
    private final double[] xs;
    private final double[] ys;

    Curve(Setting curve) {
        shape = Shape.valueOf(curve.word("Type").toUpperCase(Locale.ROOT));
        m = curve.value("M");
        k = curve.value("K");
        b = curve.value("B");
        c = curve.value("C");
        List<Node> points = curve.source().parts(ScoringParts.POINT).stream()
                .sorted(Comparator.comparingDouble(point -> point.number("X")))
                .toList();
        xs = points.stream().mapToDouble(point -> point.number("X")).toArray();
        ys = points.stream().mapToDouble(point -> point.number("Y")).toArray();
    }

    /** Clamps to 0..1. What is not a number counts as zero. */
    static double unit(double value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    double apply(double input, LiveAgent agent) {
        double x = input - c.number(agent);
        double height = m.number(agent);
        double power = k.number(agent);
        double lift = b.number(agent);
        return unit(
                switch (shape) {
                    case LINEAR, POLYNOMIAL -> height * (power == 1 ? x : StrictMath.pow(x, power)) + lift;
                    case LOGISTIC -> height / (1 + StrictMath.exp(-10 * power * (x - 0.5))) + lift;
                    case LOGIT -> height * StrictMath.log(x / (1 - x)) / 5 + 0.5 + lift;
                    case NORMAL -> height * StrictMath.exp(-30 * power * (x - 0.5) * (x - 0.5)) + lift;
                    case SINE -> 0.5 * height * StrictMath.sin(2 * Math.PI * x) + 0.5 + lift;
                    case STEP -> x >= 0 ? 1 : 0;
                    case POINTS -> throughPoints(input);
                });
    }

    private double throughPoints(double x) {
        int next = 0;
        while (next < xs.length && xs[next] <= x) {
            next++;
        }
        if (next == 0 || next == xs.length) {
            return ys[Math.max(0, next - 1)];
        }
        return ys[next - 1] + (ys[next] - ys[next - 1]) * (x - xs[next - 1]) / (xs[next] - xs[next - 1]);
    }
}
