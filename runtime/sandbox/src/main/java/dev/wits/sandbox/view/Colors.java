package dev.wits.sandbox.view;

import dev.wits.sandbox.game.Actor;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The game's colours, as 0xAARRGGBB, for a dark background. */
final class Colors {
    static final int GROUND = 0xFF11151C;
    static final int WALL = 0xFF3B445A;
    static final int MARKER = 0xFF6E7891;
    static final int LABEL = 0xFFC9D1D9;
    static final int NOISE = 0xFFE3B341;
    static final int IMPACT = 0xFFFFFFFF;
    static final int HEALTHY = 0xFF3FB950;
    static final int HURT = 0xFFF0883E;

    private static final int NEUTRAL = 0xFF9AA4B8;
    private static final List<String> NAMES = List.of("blue", "red", "green", "yellow", "purple");
    private static final List<Integer> SIDES = List.of(0xFF58A6FF, 0xFFF8665E, 0xFF56D364, 0xFFE3C441, 0xFFB392F0);

    private final Map<String, Integer> bySide = new HashMap<>(Map.of("", NEUTRAL));

    /** Returns the colour that an actor's side is named for, or else one in turn for each new side. */
    int of(Actor actor) {
        int named = NAMES.indexOf(actor.side().toLowerCase(Locale.ROOT));
        int turn = (bySide.size() - 1) % SIDES.size();
        return bySide.computeIfAbsent(actor.side(), side -> SIDES.get(named >= 0 ? named : turn));
    }

    /** Returns a colour with an opacity from 0 to 1. */
    static int faded(int color, double opacity) {
        return (int) (255 * Math.max(0, Math.min(1, opacity))) << 24 | (color & 0xFFFFFF);
    }
}
