package dev.wits.sandbox.game;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The colour of each side, as 0xAARRGGBB, for a dark background. */
final class SideColors {
    private static final int NEUTRAL = 0xFF9AA4B8;
    private static final List<String> NAMES = List.of("blue", "red", "green", "yellow", "purple");
    private static final List<Integer> COLORS = List.of(0xFF58A6FF, 0xFFF8665E, 0xFF56D364, 0xFFE3C441, 0xFFB392F0);

    private final Map<String, Integer> bySide = new HashMap<>(Map.of("", NEUTRAL));

    /** Returns the colour that a side is named for, or else one in turn for each new side. */
    int colorOf(String side) {
        int named = NAMES.indexOf(side.toLowerCase(Locale.ROOT));
        int turn = (bySide.size() - 1) % COLORS.size();
        return bySide.computeIfAbsent(side, unused -> COLORS.get(named >= 0 ? named : turn));
    }

    void save(StateWriter out) {
        new TreeMap<>(bySide)
                .forEach((side, color) -> out.add("sides").put("name", side).put("color", color));
    }

    void restore(StateReader in) {
        in.list("sides").forEach(saved -> bySide.put(saved.text("name"), saved.integer("color")));
    }
}
