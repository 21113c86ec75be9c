package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A linked curve, whose numbers may be expressions. */
final class Curve {
    private final CurveShape shape;
    private final Value m;
    private final Value k;
    private final Value b;
    private final Value c;
    private final List<Point> points;

    /** M, K, B and C, if all are constants. */
    private final double @Nullable [] fixed;

    Curve(ScoringContext curve) {
        shape = CurveShape.named(curve.word("Type")).orElseThrow();
        m = curve.value("M");
        k = curve.value("K");
        b = curve.value("B");
        c = curve.value("C");
        fixed = Constant.numbersOf(m, k, b, c);
        points = curve.source().parts(ScoringParts.POINT).stream()
                .map(point -> new Point(point.number("X"), point.number("Y"), 0))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    double apply(double input, LiveAgent agent) {
        return fixed != null
                ? shape.apply(input, fixed[0], fixed[1], fixed[2], fixed[3], points)
                : shape.apply(input, m.number(agent), k.number(agent), b.number(agent), c.number(agent), points);
    }
}
