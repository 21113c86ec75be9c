package dev.wits.runtime.engine;

import dev.wits.program.value.Space;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Up;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.event.DelayedEventQueue;
import dev.wits.runtime.engine.event.EventRouter;
import dev.wits.runtime.engine.event.Mailbox;
import dev.wits.runtime.engine.observe.InputCapture;
import dev.wits.runtime.engine.observe.Observers;
import dev.wits.runtime.engine.observe.SimulationObserver;
import dev.wits.runtime.engine.observe.TraceDigest;
import dev.wits.runtime.engine.save.Reload;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.save.SimulationSave;
import dev.wits.runtime.engine.state.HeldValues;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.StateOwner;
import dev.wits.runtime.engine.state.ValueLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simulation: it ticks its agents, and holds the parts that they share. */
public final class LiveSimulation implements Simulation {
    public static final Body NO_BODY = new Body() {};
    private static final int VIEWS = 16;

    public final StateOwner shared;
    final MutableTarget scratch = new MutableTarget();
    public final HeldValues held = new HeldValues();
    final Observers observers;
    public final InputCapture capture = new InputCapture();
    final Mailbox mailbox = new Mailbox();
    public final DelayedEventQueue schedule = new DelayedEventQueue();
    public final Clock clock = new Clock();
    public final Entities entities = new Entities();

    /** Whether a planner is searching, so that variables may hold what they only would. */
    public boolean imagining;

    /** How many {@code ForEach} nodes are in the middle of a tick, and how many items they have taken in it. */
    public int forEachDepth;

    public int forEachItems;

    private LinkedBehaviors programs;
    private final World world;

    /** Which way is up, and the unit. A reload cannot change them. */
    public final Space space;

    private final List<LiveAgent> agents = new ArrayList<>();
    public final Scheduler scheduler = new Scheduler(agents);
    private final LiveBudget budget = new LiveBudget(scheduler);
    public final Teams teams = new Teams(agents);
    public final Spawner spawner;
    final ChangeQueue changes = new ChangeQueue();
    public final ScoredCandidatesPool scoredPool = new ScoredCandidatesPool();
    public final Takeovers takeovers = new Takeovers();
    private final MutableTarget[] views =
            Stream.generate(MutableTarget::new).limit(VIEWS).toArray(MutableTarget[]::new);
    public final Reports reports;
    public final ValueLimits valueLimits = new ValueLimits(this);
    private EventRouter router;

    private int nextView;

    private long ticks;

    public LiveSimulation(LinkedBehaviors programs, World world, long seed) {
        this.programs = programs;
        this.world = world;
        this.space = programs.loaded().program().space();
        this.spawner = new Spawner(this, agents, seed);
        this.shared = new StateOwner(programs.blackboards().worldTemplate);
        this.observers = new Observers(agents);
        this.reports = new Reports(observers);
        this.router = new EventRouter(programs.events());
    }

    @Override
    public void tick(double deltaSeconds) {
        Clock.requireSpan(deltaSeconds);
        changes.requireIdle();
        budget.begin();
        try {
            mailbox.beginTick(budget.clock());
            tellObservers(SimulationObserver::beforeTick);
            advance(deltaSeconds);
            tellObservers(SimulationObserver::afterTick);
        } finally {
            budget.endTick();
        }
    }

    private void advance(double deltaSeconds) {
        spawner.forgetTheGone();
        teams.sidesMayHaveChanged();
        clock.advance(deltaSeconds);
        ticks++;
        changes.busy = true;
        try {
            EventRouter.deliverDue(schedule, clock.now());
            scheduler.tick(clock.now(), budget);
        } finally {
            changes.busy = false;
        }
        changes.applyAll();
        teams.sidesMayHaveChanged();
    }

    private void tellObservers(Consumer<SimulationObserver> news) {
        budget.pause();
        observers.forEach(news);
        budget.resume();
    }

    @Override
    public LiveBudget budget() {
        return budget;
    }

    @Override
    public LiveEntity add(Body body) {
        return spawner.add(body);
    }

    @Override
    public List<Entity> entities() {
        return Collections.unmodifiableList(entities.existing());
    }

    @Override
    public @Nullable Entity entityOf(Body body) {
        return entities.withBody(body);
    }

    @Override
    public void remove(Entity entity) {
        spawner.remove(entity);
    }

    @Override
    public LiveAgent spawn(String behavior) {
        return spawn(behavior, NO_BODY, Map.of());
    }

    @Override
    public LiveAgent spawn(String behavior, Entity entity) {
        return spawn(behavior, entity, Map.of());
    }

    /** Spawns an agent for a scenario or a test, which gives it its arguments next. Those were checked with their file. */
    public LiveAgent spawnAwaitingArguments(String behavior, Entity entity) {
        return spawner.spawn(behavior, entity, SpawnArguments.NONE);
    }

    @Override
    public LiveAgent spawn(String behavior, Entity entity, Map<String, ?> arguments) {
        return spawner.spawn(behavior, entity, SpawnArguments.check(this, behavior, arguments));
    }

    @Override
    public LiveAgent spawn(String behavior, Body body, Map<String, ?> arguments) {
        SpawnArguments checked = SpawnArguments.check(this, behavior, arguments);
        return spawner.spawn(behavior, add(body), checked);
    }

    public Team team(String side) {
        return teams.of(side, programs.blackboards().teamTemplate);
    }

    @Override
    public void useVariant(String name) {
        spawner.useVariant(name);
    }

    @Override
    public List<Agent> agents() {
        return Collections.unmodifiableList(liveAgents());
    }

    public List<LiveAgent> liveAgents() {
        return agents.stream().filter(agent -> agent.entity().exists).toList();
    }

    /** Returns the last added of the entities that have a name and still exist. */
    public @Nullable LiveEntity entityNamed(String name) {
        LiveEntity entity = entities.named(name);
        if (entity != null && capture.isListening()) {
            capture.tell(inputObserver -> inputObserver.met(entity));
        }
        return entity;
    }

    /** Copies a spot into one that game code may hold while it reads a few more. */
    public MutableTarget view(MutableTarget spot) {
        nextView = (nextView + 1) % VIEWS;
        return views[nextView].like(spot);
    }

    public long now() {
        return clock.now();
    }

    public LinkedBehaviors programs() {
        return programs;
    }

    public Observers observers() {
        return observers;
    }

    public EventRouter router() {
        return router;
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public Up up() {
        return space.yIsUp() ? Up.Y : Up.Z;
    }

    @Override
    public double unitsPerMetre() {
        return space.unitsPerMetre();
    }

    @Override
    public long ticks() {
        return ticks;
    }

    @Override
    public double time() {
        return Clock.seconds(clock.now());
    }

    @Override
    public void onLog(BiConsumer<Agent, String> listener) {
        reports.onLog(listener);
    }

    @Override
    public void onFault(Consumer<Fault> listener) {
        reports.onFault(listener);
    }

    @Override
    public Trace startTrace() {
        TraceDigest digest = new TraceDigest();
        observers.add(digest);
        return digest;
    }

    @Override
    public byte[] save() {
        changes.requireIdle();
        mailbox.deliver();
        return new SimulationSave(this).save();
    }

    @Override
    public List<String> restore(byte[] save, Bodies bodies) {
        if (spawner.hasAddedAny() || ticks > 0) {
            throw new IllegalStateException("A save can be restored only into a new simulation");
        }
        return new SimulationSave(this).restore(save, bodies);
    }

    @Override
    public List<String> restore(byte[] save, Entity entity) {
        changes.requireIdle();
        teams.sidesMayHaveChanged();
        return new SimulationSave(this).restore(save, spawner.vacant(entity));
    }

    /** Moves to other files, and returns what did not carry over. See {@link Reload}. */
    public List<String> reload(LinkedBehaviors next) {
        changes.requireIdle();
        Reload reload = new Reload(this, next, spawner.spawned);
        List<String> notes;
        changes.busy = true;
        try {
            notes = reload.carryOut();
        } finally {
            changes.busy = false;
        }
        world.reloaded(this);
        observers.forEach(observer -> observer.reloaded(notes));
        changes.applyAll();
        return notes;
    }

    /** Takes on other files, with the world's and the teams' variables at their defaults. */
    public void become(LinkedBehaviors next) {
        programs = next;
        router = new EventRouter(next.events());
        shared.reset(next.blackboards().worldTemplate);
        teams.bySide.values().forEach(team -> team.reset(next.blackboards().teamTemplate));
    }

    public Map<String, Object> saveOwnFields() {
        Map<String, Object> saved = new TreeMap<>(spawner.save());
        saved.putAll(Map.of("clock", clock.save(), "ticks", ticks, "delayedCount", schedule.nextNumber));
        scheduler.save(saved);
        budget.save(saved);
        return saved;
    }

    public void restoreOwnFields(Map<?, ?> saved) {
        clock.restore(SaveFormat.get(saved, "clock", List.class));
        ticks = SaveFormat.get(saved, "ticks", Long.class);
        spawner.restore(saved);
        scheduler.restorePhase(saved);
        budget.restore(saved);
        schedule.nextNumber = saved.get("delayedCount") instanceof Long count ? count : 0;
    }
}
