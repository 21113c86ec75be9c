package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.move.Dangers;
import dev.wits.world.move.PathPlanner;
import dev.wits.world.move.Walk;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the actions that walk along paths have in common. */
abstract class Walking implements Action {
    static final String GROUP = "Moving";

    final Form form;
    private final FloatValue speed;
    private final Held<Walk> walks;

    Walking(Form form, double usualSpeed) {
        this.form = form;
        this.speed = form.amount("Speed", usualSpeed, "m/s", "How fast it goes.");
        this.walks = new Held<>(form, Walk::save);
    }

    /** Starts a walk with no goal yet. */
    @Override
    public void start(Agent agent) {
        walks.put(agent, newWalk(agent, form.pawn(agent), planner(agent)));
    }

    @Override
    public boolean resume(Agent agent) {
        return walks.resume(agent, (in, scene, self) -> {
            if (!Walk.fits(in, scene.navigator())) {
                return null;
            }
            Walk walk = newWalk(agent, self, Walk.plannerOf(in));
            walk.restore(in, new Dangers(scene.ground(), scene.sight(), scene.influence()), scene.ranks());
            return walk;
        });
    }

    /** Walks one tick towards the goal that was set last. It fails if there is none. */
    @Override
    public Status tick(Agent agent) {
        return step(agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        walks.take(agent).ifPresent(Walk::stop);
    }

    PathPlanner planner(Agent agent) {
        return PathPlanner.GRID;
    }

    /** Returns what its next path should keep away from, or null for nothing. */
    @Nullable
    Dangers dangers(Agent agent) {
        return null;
    }

    private Walk newWalk(Agent agent, Pawn self, PathPlanner planner) {
        return new Walk(form.scene(agent).navigator(), self.requireWalker(), planner, () -> dangers(agent));
    }

    final double speed(Agent agent) {
        return speed.get(agent);
    }

    final Walk walk(Agent agent) {
        return walks.get(agent);
    }

    /** Walks one tick after a goal that may move. Reaching where that once was is not the end. */
    final Status chase(Agent agent, Spot goal) {
        walk(agent).headFor(goal);
        Status status = step(agent);
        return status == Status.SUCCESS && !walk(agent).isFor(goal) ? Status.RUNNING : status;
    }

    private Status step(Agent agent) {
        Status status = walk(agent).step(speed.get(agent), agent.deltaTime());
        return status == Status.FAILURE ? agent.fail(walk(agent).hindrance()) : status;
    }

    /** Draws places in a ring round the agent that it can walk to. There may be fewer than it tries, or none. */
    final Stream<Spot> drawPlaces(Agent agent, double nearest, double furthest, int tries) {
        Spot here = form.pawn(agent).spot();
        return Stream.generate(() -> here.ahead(360 * agent.random(), nearest + (furthest - nearest) * agent.random()))
                .limit(tries)
                .map(place -> new Spot(Math.rint(place.x()), Math.rint(place.y())))
                .filter(place -> form.scene(agent).paths().connects(here, place));
    }
}
