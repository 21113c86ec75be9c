package dev.wits.world.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The heights that are shown together. A level has only as many as keep its floors from hiding each other, so hills and
 * terraces are one.
 *
 * @param floor the height of most of its floor
 */
record Storey(double bottom, double floor, double top) {
    private static final int MOST = 24;

    /** Floors that overlap in fewer samples than this are slivers. */
    private static final int LEAST_SAMPLES = 3;

    /** Those that overlap by less than this many squares of a body's height are crates, and the ground inside them. */
    private static final double LEAST_AREA = 2;

    /** A cut that parts this share of what the best one does is as good. */
    private static final double AS_GOOD = 0.75;

    /** The heights at which a cut would part a floor from the one above it. */
    private record Gap(double low, double high) {}

    /** Divides a level that lies between two heights, given the height of those who walk in it. */
    static List<Storey> divide(FloorIndex floors, double lowest, double highest, double bodyHeight) {
        List<double[]> samples = floors.samples().toList();
        List<Gap> gaps = gapsIn(samples, bodyHeight / 4);
        List<Double> cuts = new ArrayList<>(List.of(lowest - bodyHeight, highest + bodyHeight));
        double least = Math.max(LEAST_SAMPLES, LEAST_AREA * bodyHeight * bodyHeight / floors.areaOfASample());
        while (gaps.size() >= least && cuts.size() <= MOST) {
            double cut = bestCut(gaps);
            if (gaps.stream()
                            .filter(gap -> gap.low() <= cut && cut <= gap.high())
                            .count()
                    < least) {
                break;
            }
            // What is left just below it is the room under stairs, which is too thin to be a storey.
            gaps.removeIf(gap -> gap.low() <= cut && cut <= gap.high() + bodyHeight);
            cuts.add(cut);
        }
        cuts.sort(null);
        double[] heights =
                samples.stream().flatMapToDouble(Arrays::stream).sorted().toArray();
        List<Storey> storeys = new ArrayList<>();
        for (int i = 1; i < cuts.size(); i++) {
            double bottom = cuts.get(i - 1);
            double top = cuts.get(i);
            double[] own =
                    Arrays.stream(heights).filter(z -> z > bottom && z < top).toArray();
            storeys.add(new Storey(bottom, own.length == 0 ? (bottom + top) / 2 : own[own.length / 2], top));
        }
        return storeys;
    }

    private static List<Gap> gapsIn(List<double[]> samples, double margin) {
        List<Gap> gaps = new ArrayList<>();
        for (double[] heights : samples) {
            for (int i = 1; i < heights.length; i++) {
                if (heights[i] - heights[i - 1] > 2 * margin) {
                    gaps.add(new Gap(heights[i - 1] + margin, heights[i] - margin));
                }
            }
        }
        return gaps;
    }

    /** Returns the highest of the cuts that part the most floors, so that stairs belong to the storey at their foot. */
    private static double bestCut(List<Gap> gaps) {
        double[] lows = gaps.stream().mapToDouble(Gap::low).sorted().toArray();
        double[] highs = gaps.stream().mapToDouble(Gap::high).sorted().toArray();
        int[] parted = new int[highs.length];
        int begun = 0;
        for (int ended = 0; ended < highs.length; ended++) {
            while (begun < lows.length && lows[begun] <= highs[ended]) {
                begun++;
            }
            parted[ended] = begun - ended;
        }
        int most = Arrays.stream(parted).max().orElseThrow();
        int best = highs.length - 1;
        while (parted[best] < AS_GOOD * most) {
            best--;
        }
        return highs[best];
    }

    boolean holds(double height) {
        return height >= bottom && height < top;
    }
}
