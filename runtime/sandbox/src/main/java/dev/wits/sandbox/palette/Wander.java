package dev.wits.sandbox.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;

final class Wander extends Walking {
    private static final int TRIES = 32;

    private final FloatValue radius;

    Wander(Setup node) {
        super(node, 2);
        node.help("Walks to a random place nearby. Fails if it finds none that it can reach.")
                .summary("up to {Radius} at {Speed}");
        this.radius = Amounts.of(node, "Radius", 8, "m", "About how far away the place may be.");
    }

    @Override
    public void start(Agent agent) {
        double furthest = radius.get(agent);
        drawPlaces(agent, furthest / 3, furthest, TRIES).findFirst().ifPresent(place -> headFor(agent, place));
    }
}
