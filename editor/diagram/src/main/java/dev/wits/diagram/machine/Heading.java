package dev.wits.diagram.machine;

/** The four ways that an arrow can run. */
enum Heading {
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0),
    UP(0, -1);

    final int across;
    final int down;

    Heading(int across, int down) {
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
