package dev.wits.editor.debug.timeline;

import java.util.List;

/**
 * How the timeline's height is shared out: from the top, the ruler with its marks, the lanes and the plots.
 *
 * @param lanes how many lanes are in view
 * @param plots the height of each row of plots
 */
record Bands(int lanes, List<Double> plots) {
    /** The room at the left, for names. */
    static final double GUTTER = 176;

    static final double RULER = 36;
    static final double MARKS = 15;
    static final double LANE = 26;

    /** The room that the name of one plot needs. */
    static final double LINE = 17;

    private static final double LEAST_PLOT = 30;
    private static final double MOST_GROWTH = 2;
    private static final int FEWEST_LANES = 3;

    /** Gives the plots what they need and the lanes the rest, but never fewer than a few. */
    static Bands of(double height, int laneCount, List<Integer> linesInPlots) {
        List<Double> needs = linesInPlots.stream()
                .map(lines -> Math.max(LEAST_PLOT, lines * LINE + 4))
                .toList();
        double needed = needs.stream().mapToDouble(need -> need).sum();
        double room = height - RULER - 4;
        double forLanes = Math.max(room - needed, Math.min(room / 2, FEWEST_LANES * LANE));
        int lanes = Math.min(laneCount, Math.max(1, (int) (forLanes / LANE)));
        double growth = Math.max(0, Math.min(MOST_GROWTH, (room - lanes * LANE) / Math.max(1, needed)));
        return new Bands(
                lanes, needs.stream().map(need -> Math.floor(need * growth)).toList());
    }

    double lanesEnd() {
        return RULER + lanes * LANE;
    }

    /** Returns which of the lanes in view is at a height, or -1. */
    int laneAt(double y) {
        return y >= RULER && y < lanesEnd() ? (int) ((y - RULER) / LANE) : -1;
    }

    double plotTop(int row) {
        return lanesEnd()
                + plots.stream().limit(row).mapToDouble(height -> height).sum();
    }
}
