package dev.wits.world.view;

import dev.wits.world.spatial.TrackedBody;

/** The kit's colours, as 0xAARRGGBB, for a dark background. */
final class Colors {
    static final int GROUND = 0xFF1A212C;
    static final int WALL = 0xFF47546D;
    static final int LOW_FLOOR = 0xFF1B2230;
    static final int HIGH_FLOOR = 0xFF3B465E;
    static final int WALL_LINE = 0xFF7D8AA8;
    static final int MARKER = 0xFF8591AA;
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

    /** Returns the opaque colour that is a share of the way from one to another. */
    static int between(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }

    static int ofBarrier(boolean isDoor, boolean closed) {
        return !closed ? faded(OPEN, 0.25) : isDoor ? LOCKED : CRATE;
    }
}
