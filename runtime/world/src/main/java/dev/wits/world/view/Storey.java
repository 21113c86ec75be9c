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
    private static final int LEAST_OVERLAP = 3;

    /** The heights at which a cut would part a floor from the one above it. */
    private record Gap(double low, double high) {}

    /** Divides a level that lies between two heights, given the height of those who walk in it. */
    static List<Storey> divide(FloorIndex floors, double lowest, double highest, double bodyHeight) {
        List<double[]> samples = floors.samples().toList();
        List<Gap> gaps = gapsIn(samples, bodyHeight / 4);
        List<Double> cuts = new ArrayList<>(List.of(lowest - bodyHeight, highest + bodyHeight));
        while (gaps.size() >= LEAST_OVERLAP && cuts.size() <= MOST) {
            double cut = bestCut(gaps);
            int before = gaps.size();
            gaps.removeIf(gap -> gap.low() <= cut && cut <= gap.high());
            if (before - gaps.size() < LEAST_OVERLAP) {
                break;
            }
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
        double best = highs[0];
        int most = 0;
        int begun = 0;
        for (int ended = 0; ended < highs.length; ended++) {
            while (begun < lows.length && lows[begun] <= highs[ended]) {
                begun++;
            }
            if (begun - ended >= most) {
                most = begun - ended;
                best = highs[ended];
            }
        }
        return best;
    }

    boolean holds(double height) {
        return height >= bottom && height < top;
    }
}
