package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of the world, in the game's unit.
 *
 * @param storeys from the lowest up, or null if the world is flat
 */
public record WorldBounds(
        double minX,
        double minY,
        double maxX,
        double maxY,
        @Nullable List<Storey> storeys) {
    public static final int MOST_STOREYS = 100;

    public WorldBounds {
        storeys = storeys == null ? null : List.copyOf(storeys);
    }

    public WorldBounds(double minX, double minY, double maxX, double maxY) {
        this(minX, minY, maxX, maxY, null);
    }

    /**
     * The heights from the top of the storey below to its own. The lowest and the highest reach as far as need be.
     *
     * @param floor the height of most of its floor
     */
    public record Storey(double floor, double top) {
        /** Returns the index of the one that a height is in. */
        public static int indexAt(double height, List<Storey> storeys) {
            int index = 0;
            while (index < storeys.size() - 1 && height >= storeys.get(index).top()) {
                index++;
            }
            return index;
        }
    }
}
