package dev.wits.workspace.scoring;

import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.schema.project.FixedCurve;
import java.util.List;

/** A named curve to start from. */
public record CurvePreset(String name, FixedCurve curve) {
    public static final List<CurvePreset> ALL = List.of(
            of("Straight, rising", CurveShape.LINEAR, 1, 1, 0, 0),
            of("Straight, falling", CurveShape.LINEAR, -1, 1, 1, 0),
            of("Rises late", CurveShape.POLYNOMIAL, 1, 3, 0, 0),
            of("Rises early", CurveShape.POLYNOMIAL, 1, 0.4, 0, 0),
            of("Falls late", CurveShape.POLYNOMIAL, -1, 3, 1, 0),
            of("Falls early", CurveShape.POLYNOMIAL, -1, 0.4, 1, 0),
            of("S-curve, rising", CurveShape.LOGISTIC, 1, 1, 0, 0),
            of("S-curve, falling", CurveShape.LOGISTIC, -1, 1, 1, 0),
            of("Steep ends, rising", CurveShape.LOGIT, 0.6, 1, 0, 0),
            of("Steep ends, falling", CurveShape.LOGIT, -0.6, 1, 0, 0),
            of("Bell", CurveShape.NORMAL, 1, 1, 0, 0),
            of("Dip", CurveShape.NORMAL, -1, 1, 1, 0),
            of("Wave", CurveShape.SINE, 1, 1, 0, 0),
            of("Step up", CurveShape.STEP, 1, 1, 0, 0.5),
            new CurvePreset("Step down", FixedCurve.through(List.of(new Point(0.49, 1, 0), new Point(0.5, 0, 0)))),
            new CurvePreset(
                    "Plateau",
                    FixedCurve.through(List.of(
                            new Point(0.1, 0, 0), new Point(0.3, 1, 0), new Point(0.7, 1, 0), new Point(0.9, 0, 0)))),
            new CurvePreset(
                    "Points",
                    FixedCurve.through(List.of(new Point(0, 0, 0), new Point(0.5, 0.8, 0), new Point(1, 1, 0)))));

    private static CurvePreset of(String name, CurveShape shape, double m, double k, double b, double c) {
        return new CurvePreset(name, FixedCurve.of(shape, m, k, b, c));
    }

    /** Returns the name of the preset that a curve is, or else that of its shape. */
    public static String nameOf(FixedCurve curve) {
        return ALL.stream()
                .filter(preset -> preset.curve.equals(curve))
                .map(CurvePreset::name)
                .findFirst()
                .orElseGet(() -> switch (curve.shape()) {
                    case LINEAR -> curve.k() == 1 ? "Straight, adjusted" : "Bent, adjusted";
                    case POLYNOMIAL -> "Bent, adjusted";
                    case LOGISTIC -> "S-curve, adjusted";
                    case LOGIT -> "Steep ends, adjusted";
                    case NORMAL -> curve.m() < 0 ? "Dip, adjusted" : "Bell, adjusted";
                    case SINE -> "Wave, adjusted";
                    case STEP -> "Step up";
                    case POINTS -> "Points";
                });
    }
}
