package dev.wits.world.view;

import dev.wits.world.spatial.TrackedBody;

/** The kit's colours, as 0xAARRGGBB, for a dark background. */
final class Colors {
    static final int GROUND = 0xFF11151C;
    static final int WALL = 0xFF3B445A;
    static final int MARKER = 0xFF6E7891;
    static final int LABEL = 0xFFC9D1D9;
    static final int ALERT = 0xFFE3B341;
    static final int COST = 0xFFF0883E;
    static final int LOCKED = 0xFFF8665E;
    static final int OPEN = 0xFF3FB950;
    static final int CRATE = 0xFF9C7A4D;
    static final int LINK = 0xFFB392F0;
    static final int MESH = 0xFF39C5CF;

    private Colors() {}

    /** Returns a colour with an opacity from 0 to 1. */
    static int faded(int color, double opacity) {
        return (int) (255 * Math.max(0, Math.min(1, opacity))) << 24 | (color & 0xFFFFFF);
    }

    static int of(TrackedBody tracked, double opacity) {
        return faded(tracked.walker().color(), opacity);
    }
}
