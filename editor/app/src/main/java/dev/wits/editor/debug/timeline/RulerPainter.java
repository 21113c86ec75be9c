package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.debug.game.GameState.Stretch;
import java.util.List;

/** Paints what runs across the whole timeline: the ruler, the marks, the selected stretch and the playhead. */
record RulerPainter(CanvasBrush pen, TickScale ruler, double height) {
    private static final double NUMBERS = 12;
    private static final double OVERHANG = 20;
    private static final double MARK_LINE = Bands.RULER - Bands.MARKS / 2 - 1;

    /** Leaves out a number that the playhead's own would partly cover. */
    void numbers(long shown) {
        for (long tick : ruler.numbered(90)) {
            double x = Math.floor(ruler.xOf(tick));
            String text = String.valueOf(tick);
            Box room = new Box(x, NUMBERS - 6, TextStyle.DETAIL.width(text) + 6, 13);
            pen.fill(new Box(x, room.y(), 1, room.height()), 0, Tone.BORDER);
            if (room.right() < ruler.right() + OVERHANG
                    && !room.intersects(tagOf(shown).grown(2))) {
                pen.text(text, x + 4, NUMBERS, TextStyle.DETAIL, Tone.MUTED);
            }
        }
    }

    private Box tagOf(long tick) {
        double width = TextStyle.SMALL.width(String.valueOf(tick)) + 12;
        double x = Math.floor(ruler.middleOf(tick));
        return new Box(Math.min(x - width / 2, ruler.right() + OVERHANG - width), NUMBERS - 9, width, 18);
    }

    void marks(List<Mark> marks) {
        for (Mark.Kind kind : Mark.Kind.values()) {
            double painted = -1;
            for (Mark mark : marks) {
                double x = Math.floor(ruler.middleOf(mark.tick()));
                if (mark.kind() == kind && Math.abs(x - painted) >= 3 && x >= ruler.left() && x <= ruler.right()) {
                    painted = x;
                    mark(kind, x, MARK_LINE);
                }
            }
        }
    }

    private void mark(Mark.Kind kind, double x, double y) {
        switch (kind) {
            case LOG -> pen.disc(x, y, 2.5, Tone.MUTED);
            case RELOAD -> polygon(Tone.ACCENT, new double[] {x - 5, x, x + 5, x}, new double[] {y, y - 5, y, y + 5});
            case FAULT -> polygon(Tone.FAILURE, new double[] {x - 5, x, x + 5}, new double[] {y + 4, y - 5, y + 4});
            case TOUCH -> {
                // Its line shows what came of it in every lane and plot.
                pen.fill(new Box(x, y, 1, height - y), 0, Tone.ATTENTION.at(0.45));
                polygon(Tone.ATTENTION, new double[] {x - 4.5, x + 5.5, x + 0.5}, new double[] {y - 4, y - 4, y + 5});
            }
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
        Box tag = tagOf(tick);
        if (focused) {
            pen.fill(tag.grown(2), 6, Tone.ACCENT.at(0.6));
        }
        pen.fill(new Box(x - 0.75, NUMBERS, 1.5, height - NUMBERS - 2), 0, Tone.TEXT);
        pen.fill(tag, 4, Tone.TEXT);
        pen.centred(String.valueOf(tick), tag, TextStyle.SMALL, Tone.PANEL);
    }
}
