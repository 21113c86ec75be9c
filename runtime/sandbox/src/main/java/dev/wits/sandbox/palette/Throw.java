package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Grenade;
import dev.wits.world.body.Spot;

final class Throw implements Action {
    private final TargetValue at;
    private final FloatValue flightTime;
    private final FloatValue damage;
    private final FloatValue radius;

    Throw(Setup node) {
        node.help("Throws a grenade over any walls, to burst where it lands. Fails if there is no target.")
                .summary("at {At} for {Damage}")
                .group("Fighting")
                .instant();
        this.at = Targets.required(node, "At", "Where it lands. Lob works out where to hit someone who is moving.");
        this.flightTime = Amounts.of(node, "FlightTime", 1, "s", "How long it is in the air.");
        this.damage =
                Amounts.of(node, "Damage", 30, "points", "The health that it takes from each who is not on its side.");
        this.radius = Amounts.of(node, "Radius", 1.5, "m", "How far the blast reaches, if no wall is between.");
    }

    @Override
    public Status tick(Agent agent) {
        Spot landing = Targets.spotOf(at, agent);
        if (landing != null) {
            Arena.of(agent)
                    .launch(
                            new Grenade(
                                    Actor.of(agent),
                                    damage.get(agent),
                                    landing,
                                    flightTime.get(agent),
                                    radius.get(agent)),
                            null);
        }
        return landing != null ? Status.SUCCESS : agent.fail("At is null");
    }
}
