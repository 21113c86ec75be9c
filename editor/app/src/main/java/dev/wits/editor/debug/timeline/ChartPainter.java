package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.debug.game.GameState.Stretch;
import dev.wits.editor.debug.timeline.TimelineChart.Flag;
import dev.wits.editor.debug.timeline.TimelineChart.Lane;
import dev.wits.editor.debug.timeline.TimelineChart.Span;
import dev.wits.editor.theme.Theme;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;

/** Paints a timeline: from the top, the ruler, the lanes, the plot and the flags. */
final class ChartPainter {
    /** The room at the left, for names. */
    static final double GUTTER = 136;

    static final double RULER = 26;
    static final double FLAGS = 16;

    private static final double LEAST_ROW = 16;
    private static final double MOST_ROW = 27;
    private static final double LEAST_PLOT = 28;

    /** A little more than a letter's usual width, so that text can be cut to fit without being measured. */
    private static final double LETTER = 6.8;

    private final CanvasBrush pen;
    private final TickScale ruler;
    private final double height;
    private final List<Lane> lanes;
    private final double row;

    ChartPainter(Canvas canvas, Theme theme, TickScale ruler, List<Lane> all) {
        pen = new CanvasBrush(canvas.getGraphicsContext2D(), theme);
        this.ruler = ruler;
        height = canvas.getHeight();
        double room = height - RULER - FLAGS - LEAST_PLOT;
        int fitting = (int) Math.max(1, room / LEAST_ROW);
        // Short of room, the innermost behaviours give way, and the actions stay.
        lanes = all.size() <= fitting
                ? all
                : Stream.concat(all.stream().limit(fitting - 1L), Stream.of(all.get(all.size() - 1)))
                        .toList();
        row = Math.floor(Math.max(LEAST_ROW, Math.min(MOST_ROW, room / Math.max(1, lanes.size()))));
        pen.fill(new Box(0, 0, canvas.getWidth(), height), 0, Tone.PANEL);
    }

    Optional<Lane> laneAt(double y) {
        int place = (int) Math.floor((y - RULER) / row);
        return place >= 0 && place < lanes.size() ? Optional.of(lanes.get(place)) : Optional.empty();
    }

    double plotTop() {
        return RULER + lanes.size() * row;
    }

    void ruler() {
        for (long tick : ruler.numbered(90)) {
            double x = Math.floor(ruler.xOf(tick));
            pen.fill(new Box(x, RULER - 16, 1, 13), 0, Tone.BORDER);
            write(String.valueOf(tick), x + 4, RULER - 11, Tone.MUTED, ruler.right() - x + 20);
        }
    }

    void lanes() {
        for (int place = 0; place < lanes.size(); place++) {
            Lane lane = lanes.get(place);
            double top = RULER + place * row;
            write(lane.name(), 16, top + row / 2 - 1, Tone.MUTED, GUTTER - 24);
            Ink ink = lane.tone().at(0.26);
            double painted = ruler.left();
            for (Span span : lane.spans()) {
                double from = Math.max(painted, Math.floor(ruler.xOf(span.from())));
                double to = Math.min(ruler.right(), Math.ceil(ruler.xOf(span.to() + 1)));
                // Spans that share a pixel are painted once, so the work is bounded by the width.
                if (to > from) {
                    painted = to;
                    if (to - from < 8) {
                        pen.fill(new Box(from, top, Math.max(1, to - from - 1), row - 3), 0, ink);
                    } else {
                        pen.fill(new Box(from, top, to - from - 2, row - 3), 3, ink);
                        write(span.text(), from + 6, top + row / 2 - 1.5, Tone.TEXT, to - from - 10);
                    }
                }
            }
        }
    }

    void plot(Lane plot, long shownTick) {
        List<Span> seen = plot.spans().stream()
                .filter(span -> ruler.xOf(span.to() + 1) > ruler.left() && ruler.xOf(span.from()) < ruler.right())
                .toList();
        DoubleSummaryStatistics range = seen.stream().mapToDouble(Span::value).summaryStatistics();
        double top = plotTop() + 3;
        double bottom = height - FLAGS - 3;
        DoubleUnaryOperator yOf = value -> Math.floor(
                range.getMax() == range.getMin()
                        ? (top + bottom) / 2
                        : bottom - (value - range.getMin()) / (range.getMax() - range.getMin()) * (bottom - top));
        Span before = null;
        double column = -1;
        double low = 0;
        double high = 0;
        for (Span span : seen) {
            double from = Math.floor(Math.max(ruler.left(), ruler.xOf(span.from())));
            double to = Math.floor(Math.min(ruler.right(), ruler.xOf(span.to() + 1)));
            double y = yOf.applyAsDouble(span.value());
            double last = before != null && before.to() + 1 == span.from() ? yOf.applyAsDouble(before.value()) : y;
            // Of the steps within one pixel, only those that reach further than the others are painted.
            if (from != column || y < low || y > high) {
                low = Math.min(Math.min(y, last), from == column ? low : y);
                high = Math.max(Math.max(y, last), from == column ? high : y);
                column = from;
                pen.fill(new Box(from, low, 1.5, high - low + 1.5), 0, plot.tone());
            }
            if (to > from) {
                pen.fill(new Box(from, y, to - from, 1.5), 0, plot.tone());
            }
            before = span;
        }
        plot.at(shownTick).ifPresent(span -> write(span.text(), 16, height - FLAGS / 2 - 2, plot.tone(), GUTTER - 24));
    }

    void flags(List<Flag> flags) {
        double y = height - FLAGS / 2 - 1;
        for (TimelineChart.Kind kind : TimelineChart.Kind.values()) {
            double painted = -1;
            for (Flag flag : flags) {
                double x = Math.floor(ruler.middleOf(flag.tick()));
                if (flag.kind() == kind && Math.abs(x - painted) >= 3 && x >= ruler.left() && x <= ruler.right()) {
                    painted = x;
                    flag(kind, x, y);
                }
            }
        }
    }

    private void flag(TimelineChart.Kind kind, double x, double y) {
        switch (kind) {
            case LOG -> pen.disc(x, y, 2.5, Tone.MUTED);
            case RELOAD -> polygon(Tone.ACCENT, new double[] {x - 5, x, x + 5, x}, new double[] {y, y - 5, y, y + 5});
            case FAULT -> polygon(Tone.FAILURE, new double[] {x - 5, x, x + 5}, new double[] {y + 4, y - 5, y + 4});
            case COMMENT -> {
                pen.fill(new Box(x - 6, y - 6, 12, 8), 2, Tone.NOTE);
                polygon(Tone.NOTE, new double[] {x - 3, x + 3, x}, new double[] {y + 1, y + 1, y + 6});
            }
        }
    }

    private void polygon(Tone tone, double[] xs, double[] ys) {
        pen.graphics().setFill(pen.color(tone));
        pen.graphics().fillPolygon(xs, ys, xs.length);
    }

    void stretch(Stretch stretch) {
        double from = Math.floor(Math.max(ruler.left(), ruler.xOf(stretch.from())));
        double to = Math.ceil(Math.min(ruler.right(), ruler.xOf(stretch.to() + 1)));
        if (to > from) {
            pen.fill(new Box(from, 4, to - from, height - 4), 0, Tone.ACCENT.at(0.16));
            pen.fill(new Box(from, 4, 1, height - 4), 0, Tone.ACCENT);
            pen.fill(new Box(to - 1, 4, 1, height - 4), 0, Tone.ACCENT);
        }
    }

    void playhead(long tick, boolean focused) {
        double x = Math.floor(ruler.middleOf(tick));
        if (x < ruler.left() - 1 || x > ruler.right() + 1) {
            return;
        }
        String text = String.valueOf(tick);
        double width = text.length() * LETTER + 12;
        Box tag = new Box(x - width / 2, 4, width, 16);
        if (focused) {
            pen.fill(tag.grown(2), 5, Tone.ATTENTION.at(0.35));
        }
        pen.fill(new Box(x - 1, 8, 2, height - FLAGS - 8), 0, Tone.ATTENTION);
        pen.fill(tag, 3.5, Tone.ATTENTION);
        pen.centred(text, tag, TextStyle.SMALL, Tone.CANVAS);
    }

    void remark(String text) {
        write(text, GUTTER, RULER + 14, Tone.MUTED, ruler.right() - GUTTER);
    }

    private void write(String text, double x, double y, Tone tone, double room) {
        int fitting = (int) (room / LETTER);
        if (text.length() <= fitting || fitting >= 3) {

            String cut = text.length() <= fitting
                    ? text
                    : text.substring(0, fitting - 1).strip() + "…";
            pen.text(cut, x, y, TextStyle.DETAIL, tone);
        }
    }
}
