package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.game.GameState.Stretch;
import java.util.stream.LongStream;

/** Which ticks are in view, and where each lies. A tick's place is where its cell begins. */
final class TickScale {
    /** A history that is shorter than this leaves the rest of the ruler empty. */
    private static final double SHORTEST_WHOLE = 100;

    private static final double SHORTEST = 10;

    private Stretch ticks = new Stretch(0, 0);
    private double left;
    private double width = 1;
    private double from;
    private double length = SHORTEST_WHOLE;
    private boolean zoomed;

    void place(double newLeft, double newWidth) {
        left = newLeft;
        width = Math.max(1, newWidth);
    }

    void cover(Stretch all) {
        ticks = all;
        zoomed &= length < whole();
        length = zoomed ? length : whole();
        from = Math.max((double) all.from(), Math.min(from, all.to() + 1 - length));
    }

    private double whole() {
        return Math.max(SHORTEST_WHOLE, (double) (ticks.to() + 1 - ticks.from()));
    }

    void showAll() {
        zoomed = false;
        cover(ticks);
    }

    /** Zooms in by a factor, keeping the tick at a place where it is. */
    void zoom(double factor, double x) {
        double share = (x - left) / width;
        double fixed = from + share * length;
        length = Math.max(SHORTEST, length / factor);
        from = fixed - share * length;
        zoomed = true;
        cover(ticks);
    }

    void pan(double pixels) {
        from -= pixels * length / width;
        cover(ticks);
    }

    void reveal(long tick) {
        from = Math.max(Math.min(from, (double) tick), tick + 1 - length);
        cover(ticks);
    }

    double xOf(long tick) {
        return left + (tick - from) * width / length;
    }

    long tickAt(double x) {
        long tick = (long) Math.floor(from + (x - left) * length / width);
        return Math.max(ticks.from(), Math.min(ticks.to(), tick));
    }

    /** Returns the middle of a tick's cell, where the playhead and the flags stand. */
    double middleOf(long tick) {
        return (xOf(tick) + xOf(tick + 1)) / 2;
    }

    long lastTick() {
        return ticks.to();
    }

    double left() {
        return left;
    }

    double right() {
        return left + width;
    }

    /** Returns round ticks to write numbers at, no nearer to each other than so many pixels. */
    long[] numbered(double apart) {
        double least = Math.max(1, apart * length / width);
        long power = (long) Math.pow(10, Math.floor(Math.log10(least)));
        long step = LongStream.of(1, 2, 5)
                .map(each -> each * power)
                .filter(each -> (double) each >= least)
                .findFirst()
                .orElse(10 * power);
        return LongStream.iterate(
                        (long) Math.ceil(from / step) * step,
                        tick -> (double) tick < from + length,
                        tick -> tick + step)
                .toArray();
    }
}
