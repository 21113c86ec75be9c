package dev.wits.sandbox;

import dev.wits.sandbox.game.ActorTemplate;
import dev.wits.world.body.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a designer can spawn: another of each sort that the scenario has, and a dummy for each side. */
final class SpawnKinds {
    private static final String DUMMY = "dummy";

    /** Whoever has a side is an enemy to one of these. */
    private static final List<String> USUAL_SIDES = List.of("Red", "Blue");

    private final Map<String, ActorTemplate> byLabel = new LinkedHashMap<>();

    SpawnKinds(List<ActorTemplate> cast) {
        cast.forEach(this::offer);
        List<String> sides = cast.stream()
                .map(ActorTemplate::side)
                .filter(side -> !side.isEmpty())
                .distinct()
                .toList();
        Stream.concat(sides.stream(), USUAL_SIDES.stream())
                .distinct()
                .limit(Math.max(USUAL_SIDES.size(), sides.size()))
                .forEach(side -> offer(ActorTemplate.prop(DUMMY, side, new Spot(0, 0))));
    }

    private void offer(ActorTemplate role) {
        byLabel.putIfAbsent(stemOf(role) + (role.side().isEmpty() ? "" : " (" + role.side() + ")"), role);
    }

    /** Returns its name without the number at the end. */
    private static String stemOf(ActorTemplate role) {
        return role.name().replaceFirst("(?<=[^-_ \\d])[-_ ]?\\d+$", "");
    }

    List<String> labels() {
        return List.copyOf(byLabel.keySet());
    }

    /** Returns a role of a kind, with the lowest number that none of some names has. */
    ActorTemplate make(String label, Spot at, Set<String> taken) {
        ActorTemplate role = byLabel.get(label);
        if (role == null) {
            throw new IllegalArgumentException("The sandbox has no " + label + " to spawn.");
        }
        String stem = stemOf(role);
        int number = taken.contains(stem) ? 2 : 1;
        while (taken.contains(stem + "-" + number)) {
            number++;
        }
        return role.copy(stem + "-" + number, at);
    }
}
