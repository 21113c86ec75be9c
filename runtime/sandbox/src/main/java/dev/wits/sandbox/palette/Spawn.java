package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.body.Spot;

final class Spawn implements Action {
    private static final int MOST_ACTORS = 10_000;

    private final StringValue behavior;
    private final TargetValue at;
    private final FloatValue health;

    Spawn(Setup node) {
        node.help(
                        "Brings in someone new on its own side. Fails if the place is in a wall, or there are 10,000 already.")
                .summary("{Kind} at {At}")
                .group("Fighting")
                .instant();
        this.behavior = node.text("Kind", "");
        node.describe("Kind")
                .names(NameKind.ARCHETYPE)
                .help("The name of its behaviour or archetype.")
                .required();
        this.at = Targets.required(node, "At", "Where it appears.");
        this.health = Amounts.of(node, "Health", 100, "points", "What it starts with; at least 1.");
    }

    @Override
    public Status tick(Agent agent) {
        Arena arena = Arena.of(agent);
        Spot place = Targets.spotOf(at, agent);
        if (place == null || arena.kit().isWall(place)) {
            return agent.fail("At is null, or in a wall");
        } else if (arena.actors().size() >= MOST_ACTORS) {
            return agent.fail("The sandbox is full");
        }
        arena.spawn(
                agent.simulation(), behavior.get(agent), Actor.of(agent).side(), place, Math.max(1, health.get(agent)));
        return Status.SUCCESS;
    }
}
