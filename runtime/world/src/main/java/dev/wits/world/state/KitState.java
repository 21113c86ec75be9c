package dev.wits.world.state;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.World;
import dev.wits.world.animation.AnimationLog;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.KitBudgets;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.WorldMarkers;
import dev.wits.world.ground.Fixtures;
import dev.wits.world.ground.GridGround;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.MeshGround;
import dev.wits.world.influence.InfluenceMap;
import dev.wits.world.melee.AttackSlots;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.move.Locomotion;
import dev.wits.world.move.PathService;
import dev.wits.world.reservations.FailedWalks;
import dev.wits.world.reservations.Offers;
import dev.wits.world.reservations.Reservations;
import dev.wits.world.reservations.SlotSearch;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.sense.LineOfSight;
import dev.wits.world.sense.Senses;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.spatial.WorldProximity;
import dev.wits.world.squad.Objectives;
import dev.wits.world.squad.Squads;
import dev.wits.world.steer.Polyline;
import dev.wits.world.steer.Steering;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of the kit for one simulation, and the order that they work in. */
public final class KitState {
    /** The event that {@link #makeNoise} sends. */
    public static final String NOISE = "noise";

    private static final int MOST_TRACES = 256;

    public final Ground ground;

    /** The level's cells, of which a mesh level has none. Walking goes by the ground. */
    public final NavGrid grid;

    /** Null unless the level is a mesh. */
    public final @Nullable MeshWorld mesh;

    public final BodyIndex bodies = new BodyIndex();
    public final WorldProximity proximity = new WorldProximity(this::world, bodies);
    public final LineOfSight sight;
    public final WorldMarkers markers;
    public final PathService pathService;
    public final Locomotion locomotion = new Locomotion(bodies);
    public final Senses senses;
    public final Steering steering;
    public final AttackSlots attackSlots;
    public final InfluenceMap influence;

    public final Squads squads;
    public final Objectives objectives = new Objectives();
    public final Offers offers = new Offers(bodies);
    public final Reservations reservations = new Reservations();
    public final FailedWalks failedWalks = new FailedWalks();
    public final SlotSearch slotSearch = new SlotSearch(offers, reservations, failedWalks, bodies);
    public final AnimationLog animations = new AnimationLog();
    private final Deque<DebugMark> traces = new ArrayDeque<>();
    /** The lines that tracked bodies are following, for a watcher to see. */
    public final Map<TrackedBody, Polyline> tracks = new LinkedHashMap<>();

    private final KitBudgets budgets;

    public final SavedOrder ranks = new SavedOrder();
    private double time;
    private double lastSeconds;
    private long tick;
    private @Nullable Simulation attached;

    /** The latest tick that was made without the kit, and that {@link #catchUp} has seen. */
    private long caughtUp;

    public KitState(LevelData plan, @Nullable BakedLevel baked) {
        WorkBudget pathBudget = new WorkBudget(PathService.USUAL_BUDGET);
        grid = new NavGrid(plan);
        mesh = baked == null ? null : new MeshWorld(baked);
        ground = mesh == null
                ? new GridGround(grid, bodies, pathBudget)
                : new MeshGround(mesh, grid.markers(), bodies, pathBudget);
        pathService = new PathService(ground, bodies, locomotion, pathBudget);
        sight = new LineOfSight(this::world, bodies, ground);
        markers = new WorldMarkers(this::world, ground.markers(), bodies);
        senses = new Senses(bodies, proximity, sight);
        steering = new Steering(ground, bodies, locomotion, pathService.crossings);
        influence = new InfluenceMap(grid, bodies);
        attackSlots = new AttackSlots(ground, pathService);
        squads = new Squads(ground);
        budgets = mesh == null
                ? new KitBudgets(senses.budget, pathBudget)
                : new KitBudgets(senses.budget, mesh.budget, pathBudget);
    }

    /** Names the simulation whose world it asks about sight, markers and who is near. */
    public void attach(Simulation simulation) {
        if (!simulation.equals(attached)) {
            bodies.fixFrame(Frame.of(simulation));
            budgets.attach(simulation.budget());
            attached = simulation;
        }
    }

    /** Attaches it to the simulation of the scene that it takes the place of. */
    public void attachAs(KitState earlier) {
        if (earlier.attached != null) {
            attach(earlier.attached);
        }
    }

    private World world() {
        return attached == null ? World.EMPTY : attached.world();
    }

    public void tick(Simulation simulation, double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A tick must take 0 seconds or more, not " + seconds);
        }
        FrameBudget frame = simulation.budget();
        frame.begin();
        try {
            beginTick(simulation, seconds);
            budgets.beforeThinking(frame);
            simulation.tick(seconds);
            budgets.afterThinking(frame);
            pathService.endTick(seconds);
            steering.step(seconds);
            locomotion.endTick(seconds);
        } finally {
            frame.end();
        }
    }

    private void beginTick(Simulation simulation, double seconds) {
        attach(simulation);
        ranks.settle();
        time = simulation.time() + seconds;
        tick = simulation.ticks() + 1;
        bodies.beginTick(lastSeconds, this::forget);
        lastSeconds = seconds;
        traces.removeIf(mark -> time - mark.time() > DebugMark.LIFE);
        attackSlots.beginTick();
        offers.beginTick();
        failedWalks.beginTick(time);
        influence.beginTick(time);
        senses.beginTick(time);
    }

    private void forget(TrackedBody gone) {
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
            bodies.beginTick(0, this::forget);
        }
    }

    /** Takes on a scenario's edited markers. A door moves with those that make it, and stays locked unless someone stands there. */
    public void changeMarkers(LevelData plan, List<Map.Entry<String, Spot>> ofScenario) {
        Fixtures fixtures = ground.fixtures();
        Map<String, List<Spot>> before = new LinkedHashMap<>(ground.markers().all());
        List<String> locked =
                before.keySet().stream().filter(fixtures::isLocked).toList();
        ground.markers()
                .replace(Stream.concat(
                                plan.markers().stream()
                                        .map(marker -> Map.entry(marker.name(), new Spot(marker.x(), marker.y()))),
                                ofScenario.stream())
                        .toList());
        before.forEach((name, spots) -> {
            if (!spots.equals(ground.markers().all().get(name))) {
                fixtures.followMarkers(name);
                if (locked.contains(name) && fixtures.hasDoor(name)) {
                    fixtures.setLocked(name, true);
                }
            }
        });
    }

    /** Tells everyone else within a radius, through walls too. */
    public void makeNoise(TrackedBody maker, double radius) {
        if (!(radius > 0)) {
            return;
        }
        leave(DebugMark.Kind.NOISE, maker, maker.spot(), maker.spot(), radius);
        Spot place = bodies.frame().toGame(maker.spot());
        for (TrackedBody hearer : proximity.inOrderAround(maker.spot(), radius)) {
            Agent agent = hearer.entity().agent();
            if (agent != null && !hearer.equals(maker)) {
                agent.send(NOISE).from(maker.entity()).with("position", place.x(), place.y(), place.z());
                senses.overhear(hearer, maker);
            }
        }
    }

    /** Leaves a mark. A tracked body has one lead at a time. */
    public void leave(DebugMark.Kind kind, TrackedBody maker, Spot from, Spot to, double radius) {
        if (kind == DebugMark.Kind.LEAD) {
            traces.removeIf(mark -> mark.kind() == kind && mark.maker().equals(maker));
        }
        if (traces.size() == MOST_TRACES) {
            traces.removeFirst();
        }
        traces.add(new DebugMark(kind, time, maker, from, to, radius));
    }

    /** Saves its own fields. {@link KitStateSave} saves its parts. */
    void save(StateWriter out) {
        out.put("time", time).put("lastSeconds", lastSeconds).put("tick", tick).put("caughtUp", caughtUp);
        traces.stream().filter(mark -> mark.maker().stays()).forEach(mark -> mark.save(out.add("traces")));
    }

    void restore(StateReader in) {
        time = in.number("time");
        lastSeconds = in.number("lastSeconds");
        tick = in.longInteger("tick");
        caughtUp = in.longInteger("caughtUp");
        for (StateReader saved : in.list("traces")) {
            TrackedBody maker = bodies.restored(saved, "maker");
            if (maker != null) {
                traces.add(DebugMark.restore(saved, maker));
            }
        }
    }

    public Collection<DebugMark> traces() {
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
