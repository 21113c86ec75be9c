package dev.wits.world.squad;

import java.util.Arrays;

/** The exact assignment of units to slots, by shortest augmenting paths, in a time of units squared by slots. */
public final class HungarianAlgorithm {
    private static final int NOBODY = -1;

    private final double[][] gains;
    private final double[] unitPrices;
    private final double[] slotPrices;
    private final int[] slotOf;
    private final int[] unitIn;

    private HungarianAlgorithm(double[][] gains) {
        this.gains = gains;
        unitPrices = new double[gains.length];
        slotPrices = new double[gains[0].length];
        slotOf = new int[gains.length];
        unitIn = new int[slotPrices.length];
        Arrays.fill(slotOf, NOBODY);
        Arrays.fill(unitIn, NOBODY);
    }

    /**
     * Returns each unit's slot, so that the sum of the gains is the highest.
     *
     * @param gains for each unit, a finite number for each slot, of which there are at least as many
     */
    public static int[] assign(double[][] gains) {
        if (gains.length == 0) {
            return new int[0];
        }
        HungarianAlgorithm search = new HungarianAlgorithm(gains);
        for (int unit = 0; unit < gains.length; unit++) {
            search.seat(unit);
        }
        return search.slotOf;
    }

    /** Finds the cheapest chain of moves that ends in a free slot. The prices keep every move's cost from being negative. */
    private void seat(int newcomer) {
        double[] costs = new double[slotPrices.length];
        int[] movers = new int[costs.length];
        boolean[] settled = new boolean[costs.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        double spent = 0;
        int last = NOBODY;
        for (int unit = newcomer; unit != NOBODY; unit = unitIn[last]) {
            last = NOBODY;
            for (int slot = 0; slot < costs.length; slot++) {
                if (!settled[slot]) {
                    double cost = spent - gains[unit][slot] - unitPrices[unit] - slotPrices[slot];
                    if (cost < costs[slot]) {
                        costs[slot] = cost;
                        movers[slot] = unit;
                    }
                    last = last == NOBODY || costs[slot] < costs[last] ? slot : last;
                }
            }
            settled[last] = true;
            spent = costs[last];
        }
        unitPrices[newcomer] += spent;
        for (int slot = 0; slot < costs.length; slot++) {
            if (settled[slot] && slot != last) {
                unitPrices[unitIn[slot]] += spent - costs[slot];
                slotPrices[slot] -= spent - costs[slot];
            }
        }
        for (int slot = last; slot != NOBODY; ) {
            int mover = movers[slot];
            int vacated = slotOf[mover];
            slotOf[mover] = slot;
            unitIn[slot] = mover;
            slot = vacated;
        }
    }
}
