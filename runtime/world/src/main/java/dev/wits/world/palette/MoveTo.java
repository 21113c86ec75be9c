package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Rays;
import dev.wits.world.move.Dangers;
import dev.wits.world.move.PathPlanner;
import org.jspecify.annotations.Nullable;

final class MoveTo extends Walking {
    private final TargetValue to;
    private final FloatValue within;
    private final Routing routing;

    MoveTo(Form form) {
        this(form, form.target("To", "Where to go, or whom to follow."));
    }

    private MoveTo(Form form, TargetValue to) {
        super(form, 3);
        form.explain(
                GROUP,
                "to {To} at {Speed}",
                "Walks round walls to a place, or after someone. Fails if there is no target, or no way to it.");
        this.to = to;
        this.within = form.amount("Within", 0, "m", "How near is near enough, if no wall is between.");
        this.routing = new Routing(form);
    }

    @Override
    PathPlanner planner(Agent agent) {
        return routing.planner(agent);
    }

    @Override
    @Nullable
    Dangers dangers(Agent agent) {
        return routing.dangers(agent);
    }

    @Override
    public Status tick(Agent agent) {
        Spot goal = Form.spotOf(to, agent);
        if (goal == null) {
            return agent.fail("To is null");
        }
        Spot here = form.pawn(agent).spot();
        if (here.distanceTo(goal) <= within.get(agent)
                && !walk(agent).isCrossing()
                && Rays.sees(form.ground(agent), here, goal)) {
            return Status.SUCCESS;
        }
        return chase(agent, goal);
    }
}
