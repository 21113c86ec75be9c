package dev.wits.diagram.machine;

import java.util.List;

/** The four ways that an arrow can run. */
enum Heading {
    RIGHT(0, 1, 0),
    DOWN(1, 0, 1),
    LEFT(2, -1, 0),
    UP(3, 0, -1);

    static final List<Heading> ALL = List.of(values());

    final int index;
    final int across;
    final int down;

    Heading(int index, int across, int down) {
        this.index = index;
        this.across = across;
        this.down = down;
    }

    boolean isLevel() {
        return down == 0;
    }

    boolean isOpposite(Heading other) {
        return across == -other.across && down == -other.down;
    }
}
