package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.debug.timeline.TimelineChart.Offer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Paints a chart's plots, each with its name and its value at the tick that is shown. */
record PlotPainter(Brush pen, TickScale ruler, TimelineChart chart, long shownTick) {
    private static final List<Tone> TONES =
            List.of(Tone.SUCCESS, Tone.NOTE, Tone.ATTENTION, Tone.ACCENT, Tone.FAILURE, Tone.DECORATOR);
    private static final double THICKNESS = 1.5;
    private static final MathContext DIGITS = new MathContext(3);

    void paint(Bands bands) {
        List<List<Offer>> rows = chart.rows();
        int count = 0;
        for (int row = 0; row < rows.size(); row++) {
            Box box = new Box(
                    ruler.left(),
                    bands.plotTop(row),
                    ruler.right() - ruler.left(),
                    bands.plots().get(row));
            List<Offer> plots = rows.get(row);
            DoubleUnaryOperator yOf = scaleFor(plots, box);
            double line = Math.min(Bands.LINE, box.height() / plots.size());
            pen.fill(new Box(16, box.y(), box.right() - 16, 1), 0, Tone.BORDER.at(0.6));
            // The scores keep their colours from agent to agent, however many of the usual variables each has plotted.
            count = plots.get(0).quantity().isScore() ? Math.max(count, PlotChoice.USUAL_VARIABLES) : count;
            for (int i = 0; i < plots.size(); i++) {
                Tone tone = TONES.get(count++ % TONES.size());
                label(plots.get(i), box.centerY() + (i - (plots.size() - 1) / 2.0) * line, tone);
                plot(seriesOf(plots.get(i)), yOf, tone);
            }
        }
    }

    /** Returns a plot's value at a tick, in few digits, or "" if it has none. */
    private String valueOf(Offer plot, long tick) {
        double value = tick > chart.end() ? Double.NaN : seriesOf(plot).at(tick);
        if (Double.isNaN(value)) {
            return "";
        }
        return plot.quantity().isScore() || Math.abs(value) < 0.01
                ? String.format(Locale.ROOT, value == 0 ? "%.0f" : "%.2f", value)
                : Math.abs(value) >= 100
                        ? String.format(Locale.ROOT, "%.0f", value)
                        : BigDecimal.valueOf(value)
                                .round(DIGITS)
                                .stripTrailingZeros()
                                .toPlainString();
    }

    private Series seriesOf(Offer plot) {
        return Objects.requireNonNull(chart.series().get(plot.quantity()));
    }

    private void label(Offer plot, double y, Tone tone) {
        // In a running game the chart is a moment behind.
        boolean behind = shownTick > chart.end() && shownTick == ruler.lastTick() && chart.end() >= chart.read();
        String value = valueOf(plot, behind ? chart.end() : shownTick);
        double right = Bands.GUTTER - 10;
        double room = right - 16 - TextStyle.DETAIL.width(value) - 6;
        pen.text(TextStyle.DETAIL.shorten(plot.name(), room), 16, y, TextStyle.DETAIL, tone);
        pen.text(value, right, y, Brush.Align.RIGHT, TextStyle.DETAIL, Tone.TEXT);
    }

    /** The plots of a row share a scale, which for scores begins at 0. */
    private DoubleUnaryOperator scaleFor(List<Offer> plots, Box box) {
        DoubleSummaryStatistics range = plots.stream()
                .map(this::seriesOf)
                .flatMapToDouble(series -> inView(series).mapToDouble(series::value))
                .filter(Double::isFinite)
                .summaryStatistics();
        double least = plots.get(0).quantity().isScore() ? Math.min(0, range.getMin()) : range.getMin();
        double span = range.getMax() - least;
        double bottom = box.bottom() - 5;
        return value -> Math.floor(span > 0 ? bottom - (value - least) / span * (box.height() - 10) : box.centerY());
    }

    private IntStream inView(Series series) {
        return IntStream.rangeClosed(
                Math.max(0, series.indexAt(ruler.tickAt(ruler.left()))), series.indexAt(ruler.tickAt(ruler.right())));
    }

    private void plot(Series series, DoubleUnaryOperator yOf, Tone tone) {
        double column = -1;
        double low = 0;
        double high = 0;
        double last = Double.NaN;
        for (int i : inView(series).toArray()) {
            if (Double.isNaN(series.value(i))) {
                last = Double.NaN;
                continue;
            }
            long next = i + 1 < series.size() ? series.tick(i + 1) : chart.end() + 1;
            double from = Math.floor(Math.max(ruler.left(), ruler.xOf(series.tick(i))));
            double to = Math.floor(Math.min(ruler.right(), ruler.xOf(next)));
            double y = yOf.applyAsDouble(series.value(i));
            last = Double.isNaN(last) ? y : last;
            // Of the steps within one pixel, only those that reach further than the others are painted.
            if (to >= from && (from != column || y < low || y > high)) {
                low = Math.min(Math.min(y, last), from == column ? low : y);
                high = Math.max(Math.max(y, last), from == column ? high : y);
                column = from;
                pen.fill(new Box(from, low, THICKNESS, high - low + THICKNESS), 0, tone);
            }
            if (to > from) {
                pen.fill(new Box(from, y, to - from, THICKNESS), 0, tone);
            }
            last = y;
        }
    }
}
