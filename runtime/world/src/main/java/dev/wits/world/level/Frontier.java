package dev.wits.world.level;

import java.util.Arrays;

/**
 * The cells that a search has yet to look at, lowest estimate first. Ties fall to the cell's number, so that a path never
 * depends on the heap's inner order.
 */
final class Frontier {
    /** Four children to a parent make the heap half as deep as two do, and lie side by side in memory. */
    private static final int FAN = 4;

    private static final int FIRST_ROOM = 1024;

    /** Where each cell is in the heap, while it is there. */
    private final int[] places;

    private int[] cells = new int[FIRST_ROOM];
    private double[] estimates = new double[FIRST_ROOM];
    private int size;

    Frontier(int cellCount) {
        places = new int[cellCount];
    }

    void clear() {
        size = 0;
    }

    /** Adds a cell or, if it is there, gives it a lower estimate. */
    void offer(int cell, double estimate) {
        int place = places[cell];
        if (place >= size || cells[place] != cell) {
            if (size == cells.length) {
                cells = Arrays.copyOf(cells, 2 * size);
                estimates = Arrays.copyOf(estimates, 2 * size);
            }
            place = size++;
        }
        rise(place, cell, estimate);
    }

    /** Takes the best cell out. There must be one. */
    int take() {
        int best = cells[0];
        size--;
        // The last cell nearly always belongs at the bottom, so the gap sinks all the way before that fills it.
        int gap = 0;
        for (int first = 1; first < size; first = FAN * gap + 1) {
            int least = first;
            for (int child = first + 1; child < Math.min(first + FAN, size); child++) {
                if (precedes(cells[child], estimates[child], least)) {
                    least = child;
                }
            }
            put(gap, cells[least], estimates[least]);
            gap = least;
        }
        if (size > 0) {
            rise(gap, cells[size], estimates[size]);
        }
        return best;
    }

    private void rise(int from, int cell, double estimate) {
        int place = from;
        while (place > 0 && precedes(cell, estimate, (place - 1) / FAN)) {
            int parent = (place - 1) / FAN;
            put(place, cells[parent], estimates[parent]);
            place = parent;
        }
        put(place, cell, estimate);
    }

    private boolean precedes(int cell, double estimate, int place) {
        return estimate < estimates[place] || (estimate == estimates[place] && cell < cells[place]);
    }

    private void put(int place, int cell, double estimate) {
        cells[place] = cell;
        estimates[place] = estimate;
        places[cell] = place;
    }
}
