package dev.wits.sandbox.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;

final class MoveTo extends Walking {
    private final TargetValue to;
    private final FloatValue within;

    MoveTo(Setup node) {
        this(node, Targets.required(node, "To", "Where to go, or whom to follow."));
    }

    private MoveTo(Setup node, TargetValue to) {
        super(node, 3);
        node.help("Walks round walls to a place, or after someone. Fails if there is no target, or no way to it.")
                .summary("to {To} at {Speed}");
        this.to = to;
        this.within = Amounts.of(node, "Within", 0, "m", "How near is near enough, if no wall is between.");
    }

    @Override
    public Status tick(Agent agent) {
        Spot goal = Targets.spotOf(to, agent);
        if (goal == null) {
            return Status.FAILURE;
        }
        Spot here = Actor.of(agent).spot();
        if (here.distanceTo(goal) <= within.get(agent)
                && Arena.of(agent).level().hasLineOfSight(here, goal)) {
            return Status.SUCCESS;
        }
        headFor(agent, goal);
        return super.tick(agent);
    }
}
