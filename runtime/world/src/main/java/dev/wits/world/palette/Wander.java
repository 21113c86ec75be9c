package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;

final class Wander extends Walking {
    private static final int TRIES = 32;

    private final FloatValue radius;

    Wander(Form form) {
        super(form, 2);
        form.explain(
                GROUP,
                "up to {Radius} at {Speed}",
                "Walks to a random place nearby. Fails if it finds none that it can reach.");
        this.radius = form.amount("Radius", 8, "m", "About how far away the place may be.");
    }

    @Override
    public void start(Agent agent) {
        super.start(agent);
        double furthest = radius.get(agent);
        drawPlaces(agent, furthest / 3, furthest, TRIES).findFirst().ifPresent(walk(agent)::headFor);
    }
}
