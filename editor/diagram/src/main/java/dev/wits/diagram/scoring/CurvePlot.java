package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Paints a curve in a box whose sides stand for 0 and 1. */
public final class CurvePlot {
    private static final int SAMPLES = 96;

    private CurvePlot() {}

    public static double x(Box plot, double share) {
        return plot.x() + share * plot.width();
    }

    public static double y(Box plot, double score) {
        return plot.bottom() - score * plot.height();
    }

    public static Shape line(Box plot, FixedCurve curve) {
        // Corners and steps fall between samples, so they are sampled too, from both sides.
        DoubleStream corners = DoubleStream.concat(
                        curve.points().stream().mapToDouble(point -> point.x()), DoubleStream.of(curve.c()))
                .flatMap(x -> DoubleStream.of(x - 1e-6, x))
                .filter(x -> x > 0 && x < 1);
        Path2D line = new Path2D.Double();
        line.moveTo(plot.x(), y(plot, curve.apply(0)));
        DoubleStream.concat(IntStream.rangeClosed(1, SAMPLES).mapToDouble(i -> i / (double) SAMPLES), corners)
                .sorted()
                .forEach(share -> line.lineTo(x(plot, share), y(plot, curve.apply(share))));
        return line;
    }

    /** Marks where the input lies, if there is one. */
    public static void dot(Brush brush, Box plot, ConsiderationReading reading) {
        if (!Double.isNaN(reading.input())) {
            brush.disc(x(plot, reading.share()), y(plot, reading.score()), 4, Tone.ATTENTION);
        }
    }
}
