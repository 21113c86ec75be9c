package dev.wits.runtime.scoring;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.schema.catalogue.ScoringParts;
import dev.wits.schema.value.CurveShape;
import dev.wits.schema.value.Point;
import java.util.Comparator;
import java.util.List;

/** A linked curve, whose numbers may be expressions. */
final class Curve {
    private final CurveShape shape;
    private final Value m;
    private final Value k;
    private final Value b;
    private final Value c;
    private final List<Point> points;

    Curve(Setting curve) {
        shape = CurveShape.named(curve.word("Type")).orElseThrow();
        m = curve.value("M");
        k = curve.value("K");
        b = curve.value("B");
        c = curve.value("C");
        points = curve.source().parts(ScoringParts.POINT).stream()
                .map(point -> new Point(point.number("X"), point.number("Y"), 0))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    double apply(double input, LiveAgent agent) {
        return shape.apply(input, m.number(agent), k.number(agent), b.number(agent), c.number(agent), points);
    }
}
