package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Trait;

final class Heal implements Action {
    private final FloatValue rate;

    Heal(Setup node) {
        node.help("Regains health, and succeeds once it is full.")
                .summary("at {Rate}")
                .group("Fighting");
        this.rate = Amounts.of(node, "Rate", 20, "points/s", "How fast health comes back.");
    }

    @Override
    public boolean resume(Agent agent) {
        return true;
    }

    @Override
    public Status tick(Agent agent) {
        Actor actor = Actor.of(agent);
        actor.heal(rate.get(agent) * agent.deltaTime());
        return actor.get(Trait.HEALTH) < actor.fullHealth() ? Status.RUNNING : Status.SUCCESS;
    }
}
