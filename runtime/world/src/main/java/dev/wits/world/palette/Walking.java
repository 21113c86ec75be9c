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
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action that walks along a path for as long as it runs. */
class Walking implements Action {
    static final String GROUP = "Moving";

    final Form form;
    final FloatValue speed;
    private final Held<Walk> walks;
    private @Nullable Routing routing;
    private BiConsumer<Agent, Walk> starting = (agent, walk) -> {};
    private Function<Agent, Status> ticking = this::step;

    Walking(Form form, double usualSpeed) {
        this.form = form;
        this.speed = form.amount("Speed", usualSpeed, "m/s", "How fast it goes.");
        this.walks = new Held<>(form, Walk::save);
    }

    /** Asks for the settings that say how its paths are found. Without them they are over the grid, and avoid nothing. */
    Walking routed() {
        routing = new Routing(form);
        return this;
    }

    /** Takes what gives each new walk its goal. */
    Walking onStart(BiConsumer<Agent, Walk> aim) {
        starting = aim;
        return this;
    }

    /** Takes what to do on each tick, in place of one {@link #step}. */
    Walking onTick(Function<Agent, Status> tick) {
        ticking = tick;
        return this;
    }

    @Override
    public void start(Agent agent) {
        walks.put(agent, newWalk(agent, form.pawn(agent), routing == null ? PathPlanner.GRID : routing.planner(agent)));
        starting.accept(agent, walk(agent));
    }

    @Override
    public boolean resume(Agent agent) {
        return walks.resume(agent, (in, scene, self) -> {
            if (!Walk.fits(in, scene.navigator)) {
                return null;
            }
            Walk walk = newWalk(agent, self, Walk.plannerOf(in));
            walk.restore(in, new Dangers(scene.ground, scene.sight, scene.influence), scene.ranks);
            return walk;
        });
    }

    @Override
    public Status tick(Agent agent) {
        return ticking.apply(agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        walks.take(agent).ifPresent(Walk::stop);
    }

    private Walk newWalk(Agent agent, Pawn self, PathPlanner planner) {
        Supplier<@Nullable Dangers> dangers = () -> routing == null ? null : routing.dangers(agent);
        return new Walk(form.scene(agent).navigator, self.requireWalker(), planner, dangers);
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

    /** Walks one tick towards the goal that was set last. It fails if there is none. */
    private Status step(Agent agent) {
        Status status = walk(agent).step(speed.get(agent), agent.deltaTime());
        return status == Status.FAILURE ? agent.fail(walk(agent).hindrance()) : status;
    }

    /** Draws places in a ring round the agent that it can walk to. There may be fewer than it tries, or none. */
    final Stream<Spot> drawPlaces(Agent agent, double nearest, double furthest, int tries) {
        Spot here = form.spot(agent);
        return Stream.generate(() -> here.ahead(360 * agent.random(), nearest + (furthest - nearest) * agent.random()))
                .limit(tries)
                .map(place -> new Spot(Math.rint(place.x()), Math.rint(place.y())))
                .filter(place -> form.scene(agent).paths.connects(here, place));
    }
}
