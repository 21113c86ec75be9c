package dev.wits.world.scene;

import dev.wits.level.FloorPlan;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.crowd.Vicinity;
import dev.wits.world.ground.Barrier;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.WorldMarkers;
import dev.wits.world.influence.Influence;
import dev.wits.world.melee.Rings;
import dev.wits.world.move.Navigator;
import dev.wits.world.notice.Notices;
import dev.wits.world.path.Flows;
import dev.wits.world.path.Paths;
import dev.wits.world.save.Ranks;
import dev.wits.world.sense.Senses;
import dev.wits.world.sense.Sight;
import dev.wits.world.squad.Objectives;
import dev.wits.world.squad.Squads;
import dev.wits.world.steer.Steering;
import dev.wits.world.steer.Track;
import dev.wits.world.variety.AnimationLog;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of the kit for one simulation, and the order that they work in. */
public final class Scene {
    /** The event that {@link #makeNoise} sends. */
    public static final String NOISE = "noise";

    private static final int MOST_TRACES = 256;

    public final Ground ground;
    public final Crowd crowd = new Crowd();
    public final Vicinity vicinity = new Vicinity(this::world, crowd);
    public final Sight sight;
    public final WorldMarkers markers;
    public final Navigator navigator;
    public final Paths paths;
    public final Senses senses;
    public final Steering steering;
    public final Rings rings;
    public final Influence influence;
    public final Flows flows;
    public final Squads squads = new Squads();
    public final Objectives objectives = new Objectives();
    public final Notices notices = new Notices();
    public final AnimationLog animations = new AnimationLog();
    private final Deque<Trace> traces = new ArrayDeque<>();
    /** The lines that pawns are following, for a watcher to see. */
    public final Map<Pawn, Track> tracks = new LinkedHashMap<>();

    public final Ranks ranks = new Ranks();
    private double time;
    private double lastSeconds;
    private long tick;
    private @Nullable Simulation attached;

    /** The latest tick that was made without the kit, and that {@link #catchUp} has seen. */
    private long caughtUp;

    public Scene(FloorPlan plan) {
        ground = new Ground(plan);
        navigator = new Navigator(ground);
        paths = navigator.paths;
        sight = new Sight(this::world, ground);
        markers = new WorldMarkers(this::world, ground.markers());
        senses = new Senses(ground, crowd, vicinity, sight);
        steering = new Steering(ground, crowd);
        influence = new Influence(ground, crowd);
        flows = new Flows(ground);
        rings = new Rings(ground, paths);
    }

    /** Names the simulation whose world it asks about sight, markers and who is near. */
    public void attach(Simulation simulation) {
        attached = simulation;
    }

    /** Attaches it to the simulation of the scene that it takes the place of. */
    public void attachAs(Scene earlier) {
        attached = earlier.attached;
    }

    private World world() {
        return attached == null ? World.EMPTY : attached.world();
    }

    public void tick(Simulation simulation, double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A tick must take 0 seconds or more, not " + seconds);
        }
        attach(simulation);
        ranks.settle();
        time = simulation.time() + seconds;
        tick = simulation.ticks() + 1;
        crowd.beginTick(lastSeconds, this::forget);
        lastSeconds = seconds;
        traces.removeIf(trace -> time - trace.time() > Trace.LIFE);
        rings.beginTick();
        influence.beginTick(time);
        senses.beginTick(time);
        navigator.budget.renew();
        simulation.tick(seconds);
        steering.step(seconds);
    }

    private void forget(Pawn gone) {
        senses.forget(gone);
        steering.forget(gone);
        squads.forget(gone);
    }

    /** Tells whether a simulation has been ticked behind its back. */
    public boolean lags(Simulation simulation) {
        return simulation.ticks() > tick;
    }

    /** Reads the bodies once for each tick that is made without the kit, so that pickers find them where they are. */
    public void catchUp() {
        if (attached != null && lags(attached) && caughtUp != attached.ticks()) {
            caughtUp = attached.ticks();
            crowd.beginTick(0, this::forget);
        }
    }

    /** Tells everyone else within a radius, through walls too. */
    public void makeNoise(Pawn maker, double radius) {
        if (!(radius > 0)) {
            return;
        }
        leave(Trace.Kind.NOISE, maker, maker.spot(), maker.spot(), radius);
        for (Pawn hearer : vicinity.inOrderAround(maker.spot(), radius)) {
            Agent agent = hearer.entity().agent();
            if (agent != null && !hearer.equals(maker)) {
                agent.send(NOISE).from(maker.entity()).with("position", maker.x(), maker.y(), 0);
                senses.overhear(hearer, maker);
            }
        }
    }

    /** Puts a barrier in the level and returns true, unless it would close on somebody. */
    public boolean put(Barrier barrier) {
        boolean crushes = barrier.closed()
                && barrier.cells().stream()
                        .anyMatch(cell -> crowd.inOrderAround(ground.centreOf(cell), 1).stream()
                                .anyMatch(pawn -> !pawn.isProp()
                                        && Math.abs(pawn.x() - ground.xOf(cell)) <= 0.5 + 1e-6
                                        && Math.abs(pawn.y() - ground.yOf(cell)) <= 0.5 + 1e-6));
        if (!crushes) {
            ground.put(barrier);
        }
        return !crushes;
    }

    /** Leaves a trace. A pawn has one lead at a time. */
    public void leave(Trace.Kind kind, Pawn maker, Spot from, Spot to, double radius) {
        if (kind == Trace.Kind.LEAD) {
            traces.removeIf(trace -> trace.kind() == kind && trace.maker().equals(maker));
        }
        if (traces.size() == MOST_TRACES) {
            traces.removeFirst();
        }
        traces.add(new Trace(kind, time, maker, from, to, radius));
    }

    /** Saves its own fields. {@link SceneSave} saves its parts. */
    void save(StateWriter out) {
        out.put("time", time).put("lastSeconds", lastSeconds).put("tick", tick).put("caughtUp", caughtUp);
        traces.stream().filter(trace -> trace.maker().stays()).forEach(trace -> trace.save(out.add("traces")));
    }

    void restore(StateReader in) {
        time = in.number("time");
        lastSeconds = in.number("lastSeconds");
        tick = in.longInteger("tick");
        caughtUp = in.longInteger("caughtUp");
        for (StateReader saved : in.list("traces")) {
            Pawn maker = crowd.restored(saved, "maker");
            if (maker != null) {
                traces.add(Trace.restore(saved, maker));
            }
        }
    }

    public Collection<Trace> traces() {
        return Collections.unmodifiableCollection(traces);
    }

    /** Returns the game time of the tick that is under way, or of the latest one, in seconds. */
    public double time() {
        return time;
    }

    /** Returns the length of that tick, in seconds. */
    public double tickSeconds() {
        return lastSeconds;
    }
}
