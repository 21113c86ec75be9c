package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.move.PathPlanner;
import dev.wits.world.move.Walk;
import dev.wits.world.path.Surcharge;
import java.util.function.Supplier;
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
        this.walks = new Held<>(form);
    }

    /** Starts a walk with no goal yet. */
    @Override
    public void start(Agent agent) {
        begin(agent, PathPlanner.GRID, () -> null);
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

    final void begin(Agent agent, PathPlanner planner, Supplier<@Nullable Surcharge> surcharge) {
        walks.put(
                agent, new Walk(form.scene(agent).navigator(), form.pawn(agent).requireWalker(), planner, surcharge));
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
