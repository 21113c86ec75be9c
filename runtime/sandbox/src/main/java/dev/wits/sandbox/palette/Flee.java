package dev.wits.sandbox.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;
import java.util.Comparator;

final class Flee extends Walking {
    private static final int TRIES = 24;

    private final TargetValue from;
    private final FloatValue distance;

    Flee(Setup node) {
        this(node, Targets.required(node, "From", "Whom or what to get away from."));
    }

    private Flee(Setup node, TargetValue from) {
        super(node, 4);
        node.help("Runs to a place further from a threat, out of its sight if it can. Fails if it is cornered.")
                .summary("from {From} at {Speed}");
        this.from = from;
        this.distance = Amounts.of(node, "Distance", 8, "m", "About how far it may run.");
    }

    @Override
    public void start(Agent agent) {
        Spot threat = Targets.spotOf(from, agent);
        if (threat == null) {
            return;
        }
        double danger = Actor.of(agent).spot().distanceTo(threat);
        double furthest = distance.get(agent);
        Comparator<Spot> bySafety = Comparator.comparing(
                        (Spot place) -> !Arena.of(agent).level().hasLineOfSight(threat, place))
                .thenComparingDouble(threat::distanceTo);
        drawPlaces(agent, furthest / 2, furthest, TRIES)
                .filter(place -> threat.distanceTo(place) > danger)
                .max(bySafety)
                .ifPresent(place -> headFor(agent, place));
    }
}
