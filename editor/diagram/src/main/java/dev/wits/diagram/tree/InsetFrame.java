package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;

/** Measures the frame that an unfolded card grows into: the card as its heading, and another graph under that. */
final class InsetFrame {
    private static final double RIM = 5;

    private InsetFrame() {}

    /** Returns where a graph of some size goes. It reaches past the heading, which leaves room for the handle that goes in. */
    static Box roomUnder(Box heading, Box size) {
        return new Box(
                heading.x() + RIM,
                heading.bottom(),
                Math.max(size.width(), heading.width() + Cards.FOLD_ROOM),
                size.height());
    }

    static Box around(Box heading, Box room) {
        return heading.union(room.grown(RIM));
    }

    static double addedHeight(Box size) {
        return size.height() + RIM;
    }
}
