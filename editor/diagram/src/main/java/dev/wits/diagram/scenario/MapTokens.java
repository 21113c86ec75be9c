package dev.wits.diagram.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns a scenario's entities and markers into tokens. */
final class MapTokens {
    /** The colours of sides, as the sandbox has them: by name, or else in turn. */
    private static final List<String> SIDE_NAMES = List.of("blue", "red", "green", "yellow", "purple");

    private static final List<Tone> SIDE_TONES =
            List.of(Tone.ACCENT, Tone.FAILURE, Tone.SUCCESS, Tone.ATTENTION, Tone.NOTE);
    private static final List<Tone> ROUTE_TONES = List.of(Tone.DECORATOR, Tone.NOTE, Tone.ATTENTION, Tone.SUCCESS);

    /** How far aside each of those that share a place is drawn, so that all can be seen and picked. */
    private static final int[][] ASIDE = {{0, 0}, {14, -12}, {-14, -12}, {14, 12}, {-14, 12}};

    /** The metres beyond which something is drawn nearer than it is, so that a slip of the keys can be found. */
    private static final double FURTHEST = 10_000;

    private final MapBackground ground;
    private final Map<String, Tone> sides = new HashMap<>();
    private final Map<Box, Integer> crowds = new HashMap<>();
    private int routes;

    MapTokens(MapBackground ground) {
        this.ground = ground;
    }

    MapToken entity(Element entity) {
        String side = entity.value("Side");
        if (side.isEmpty()) {
            return token(entity, "", Tone.MUTED);
        }
        int named = SIDE_NAMES.indexOf(side.toLowerCase(Locale.ROOT));
        Tone fresh = SIDE_TONES.get(named >= 0 ? named : sides.size() % SIDE_TONES.size());
        String initial = Character.toString(Character.toUpperCase(side.codePointAt(0)));
        return token(entity, initial, sides.computeIfAbsent(side, unused -> fresh));
    }

    List<MapToken> route(List<Element> markers) {
        Tone tone = ROUTE_TONES.get(routes++ % ROUTE_TONES.size());
        List<MapToken> route = new ArrayList<>();
        for (Element marker : markers) {
            route.add(token(marker, markers.size() == 1 ? "" : String.valueOf(route.size() + 1), tone));
        }
        return List.copyOf(route);
    }

    private MapToken token(Element element, String sign, Tone tone) {
        double x = Math.max(-FURTHEST, Math.min(FURTHEST, metres(element, "X")));
        double y = Math.max(
                -FURTHEST, Math.min(FURTHEST, ground.space().ground(metres(element, "Y"), metres(element, "Z"))));
        double height = ground.space().height(metres(element, "Y"), metres(element, "Z"));
        Box box = Box.around(x * MapBackground.CELL, y * MapBackground.CELL, MapToken.RADIUS);
        int[] aside = ASIDE[(crowds.merge(box, 1, Integer::sum) - 1) % ASIDE.length];
        return new MapToken(
                element, x, y, height, box.moved(aside[0], aside[1]), sign, tone, ground.objectionTo(x, y, height));
    }

    /** What is no number counts as 0, so that it is drawn while the checker says what is wrong. */
    private double metres(Element element, String axis) {
        return element.number(axis, 0) / ground.space().unitsPerMetre();
    }
}
