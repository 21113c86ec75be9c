package dev.wits.world.palette.move;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.PathPlanner;
import dev.wits.world.move.DangerCosts;
import dev.wits.world.move.PathFollower;
import dev.wits.world.move.PathService;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.spatial.TrackedBody;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action that walks along a path for as long as it runs. */
public class PathAction implements Action {
    static final String GROUP = "Moving";

    /** The simulation's clock counts in microseconds, so a turn may differ from its tick by this many seconds. */
    private static final double ROUNDING = 1e-5;

    public final KitSetup setup;
    public final FloatValue speed;
    private final RunningState<PathFollower> walks;
    private @Nullable PathSettings pathSettings;
    private BiConsumer<Agent, PathFollower> starting = (agent, follower) -> {};
    private Function<Agent, Status> ticking = this::step;

    public PathAction(KitSetup setup, double usualSpeed) {
        this.setup = setup;
        this.speed = setup.amount("Speed", usualSpeed, "m/s", "How fast it goes.");
        this.walks = new RunningState<>(setup, PathFollower::save);
    }

    /** Asks for the settings that say how its paths are found. Without them they are over the grid, and avoid nothing. */
    public PathAction routed() {
        pathSettings = new PathSettings(setup);
        return this;
    }

    /** Takes what gives each new walk its goal. */
    public PathAction onStart(BiConsumer<Agent, PathFollower> aim) {
        starting = aim;
        return this;
    }

    /** Takes what to do on each tick, in place of one {@link #step}. */
    public PathAction onTick(Function<Agent, Status> tick) {
        ticking = tick;
        return this;
    }

    @Override
    public void start(Agent agent) {
        walks.put(
                agent,
                newWalk(
                        agent,
                        setup.tracked(agent),
                        pathSettings == null ? PathPlanner.GRID : pathSettings.planner.apply(agent)));
        if (setup.state(agent).ground.hasHeights()) {
            follower(agent).expectSpeed(speed.get(agent));
        }
        starting.accept(agent, follower(agent));
    }

    @Override
    public boolean resume(Agent agent) {
        return walks.resume(agent, (in, state, self) -> {
            if (!PathFollower.fits(in, state.pathService)) {
                return null;
            }
            PathFollower follower = newWalk(agent, self, PathFollower.plannerOf(in));
            follower.restore(in, new DangerCosts(state.grid, state.sight, state.influence), state.ranks);
            return follower;
        });
    }

    @Override
    public Status tick(Agent agent) {
        return ticking.apply(agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        walks.take(agent).ifPresent(PathFollower::stop);
    }

    private PathFollower newWalk(Agent agent, TrackedBody self, PathPlanner planner) {
        Supplier<@Nullable DangerCosts> dangers = () -> pathSettings == null ? null : pathSettings.dangers(agent);
        return new PathFollower(setup.state(agent).pathService, agent, self.requireWalker(), planner, dangers);
    }

    public final PathFollower follower(Agent agent) {
        return walks.get(agent);
    }

    /** Walks one tick after a goal that may move. Reaching where that once was is not the end. */
    public final Status chase(Agent agent, Spot goal) {
        follower(agent).headFor(goal);
        Status status = step(agent);
        return status == Status.SUCCESS && !follower(agent).isFor(goal) ? Status.RUNNING : status;
    }

    /** Walks one tick towards the goal that was set last. It fails if there is none. */
    final Status step(Agent agent) {
        // The walk has coasted through the ticks in which its agent had no turn.
        double tick = setup.state(agent).tickSeconds();
        double seconds = agent.deltaTime() > tick + ROUNDING ? tick : agent.deltaTime();
        Status status = follower(agent).step(speed.get(agent), seconds);
        return status == Status.FAILURE ? agent.fail(follower(agent).hindrance()) : status;
    }

    /** Judges a walk that has come to its end, which may be straight below or above its goal. */
    protected final Status arriveAt(Agent agent, Spot goal) {
        return Arrival.isLevelWith(setup.tracked(agent), goal.z())
                ? Status.SUCCESS
                : agent.fail("Its goal is too far above or below it");
    }

    /** Draws places in a ring round the agent that it can walk to. There may be fewer than it tries, or none. */
    final Stream<Spot> drawPlaces(Agent agent, double nearest, double furthest, int tries) {
        PathService paths = setup.state(agent).pathService;
        TrackedBody self = setup.tracked(agent);
        Floor floor = paths.floorOf(self);
        Spot here = paths.crossings.standOf(self);
        return Stream.generate(() -> here.ahead(360 * agent.random(), nearest + (furthest - nearest) * agent.random()))
                .limit(tries)
                .map(place -> floor.settle(place, here.distanceTo(place)))
                .filter(place -> paths.mayReach(self, place));
    }
}
