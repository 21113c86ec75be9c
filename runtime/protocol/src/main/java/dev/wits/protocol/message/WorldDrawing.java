package dev.wits.protocol.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * The world from above, told as a change to the picture before, since walls and much else stay as they were.
 *
 * @param view the part worth showing
 * @param shapes the new ones, in order
 * @param kept stretches of the picture before, in order, to go among them
 */
public record WorldDrawing(WorldBounds view, List<Shape> shapes, List<Kept> kept) {
    /** Keeps a frame well under the limit on a message's size. */
    public static final int MOST_SHAPES = 100_000;

    public WorldDrawing {
        shapes = List.copyOf(shapes);
        kept = List.copyOf(kept);
    }

    /**
     * Shapes that stay.
     *
     * @param from the place of the first in the picture before
     * @param to its place in the new picture
     */
    public record Kept(int from, int to, int count) {}

    /** Returns the whole picture, to be painted in order. A stretch that the picture before lacks is left out. */
    public List<Shape> after(List<Shape> before) {
        List<Shape> all = new ArrayList<>();
        Iterator<Shape> fresh = shapes.iterator();
        for (Kept stretch : kept) {
            while (all.size() < stretch.to() && fresh.hasNext()) {
                all.add(fresh.next());
            }
            if (stretch.from() >= 0
                    && stretch.count() > 0
                    && stretch.count() <= before.size() - stretch.from()
                    && all.size() < MOST_SHAPES) {
                all.addAll(before.subList(stretch.from(), stretch.from() + stretch.count()));
            }
        }
        fresh.forEachRemaining(all::add);
        return Collections.unmodifiableList(all);
    }
}
