package dev.wits.sandbox.palette;

import static dev.wits.sandbox.palette.ActionParameters.amount;
import static dev.wits.sandbox.palette.ActionParameters.spotOf;
import static dev.wits.sandbox.palette.ActionParameters.target;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Grenade;
import dev.wits.world.body.Spot;

/** The actions that keep no state. */
final class SandboxActions {

    private SandboxActions() {}

    static Action throwGrenade(Setup node) {
        node.help("Throws a grenade over any walls, to burst where it lands. Fails if there is no target.");
        node.summary("at {At} for {Damage}").group("Fighting").instant();
        TargetValue at = target(node, "At", "Where it lands. Lob works out where to hit someone who is moving.");
        FloatValue time = amount(node, "FlightTime", 1, "s", "How long it is in the air.");
        FloatValue damage =
                amount(node, "Damage", 30, "points", "The health that it takes from each who is not on its side.");
        FloatValue radius = amount(node, "Radius", 1.5, "m", "How far the blast reaches, if no wall is between.");
        return agent -> {
            Spot end = spotOf(at, agent);
            if (end == null) {
                return agent.fail("At is null");
            }
            Grenade grenade = new Grenade(Actor.of(agent), damage.get(agent), end, time.get(agent), radius.get(agent));
            Arena.of(agent).launch(grenade, null);
            return Status.SUCCESS;
        };
    }

    static Action heal(Setup node) {
        node.help("Regains health, and succeeds once it is full.");
        node.summary("at {Rate}").group("Fighting");
        FloatValue rate = amount(node, "Rate", 20, "points/s", "How fast health comes back.");
        return new Action() {
            @Override
            public boolean resume(Agent agent) {
                return true;
            }

            @Override
            public Status tick(Agent agent) {
                Actor actor = Actor.of(agent);
                actor.heal(rate.get(agent) * agent.deltaTime());
                return actor.get(ActorStat.HEALTH) < actor.fullHealth() ? Status.RUNNING : Status.SUCCESS;
            }
        };
    }

    static Action spawn(Setup node) {
        node.help(
                "Brings in someone new on its own side. Fails if the place is in a wall, or there are 10,000 already.");
        node.summary("{Kind} at {At}").group("Fighting").instant();
        StringValue kind = node.text("Kind", "");
        node.describe("Kind")
                .names(NameKind.ARCHETYPE)
                .help("The name of its behaviour or archetype.")
                .required();
        TargetValue at = target(node, "At", "Where it appears.");
        FloatValue health = amount(node, "Health", 100, "points", "What it starts with; at least 1.");
        return agent -> {
            Arena arena = Arena.of(agent);
            Spot place = spotOf(at, agent);
            if (place == null || arena.kit().isWall(arena.axes().toGame(place))) {
                return agent.fail("At is null, or in a wall");
            } else if (arena.actors().size() >= Arena.MOST_ACTORS) {
                return agent.fail("The sandbox is full");
            }
            String side = Actor.of(agent).side();
            arena.spawn(agent.simulation(), kind.get(agent), side, place, Math.max(1, health.get(agent)));
            return Status.SUCCESS;
        };
    }
}
