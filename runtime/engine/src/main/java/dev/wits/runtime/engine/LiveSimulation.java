package dev.wits.runtime.engine;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Simulation;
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
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.StateOwner;
import dev.wits.runtime.engine.state.ValueLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simulation: its clock, its entities and agents, and the changes to them that wait for a tick to end. */
public final class LiveSimulation implements Simulation {
    public static final Body NO_BODY = new Body() {};
    private static final int VIEWS = 16;
    private static final int FETCHED_TOGETHER = 32;
    private static final int FITS_IN_CACHE = 2000;

    public final StateOwner shared;
    final MutableTarget scratch = new MutableTarget();
    final Observers observers;
    public final InputCapture capture = new InputCapture();
    final Mailbox mailbox = new Mailbox();
    public final DelayedEventQueue schedule = new DelayedEventQueue();
    public final Clock clock = new Clock();
    public final Entities entities = new Entities();

    /** Whether a planner is searching, so that variables may hold what they only would. */
    public boolean imagining;

    private LinkedBehaviors programs;
    private final World world;
    private long seed;
    private final List<LiveAgent> agents = new ArrayList<>();
    public final Teams teams = new Teams(agents);
    private final Deque<Runnable> changes = new ArrayDeque<>();
    public final ScoredCandidatesPool scoredPool = new ScoredCandidatesPool();
    public final Takeovers takeovers = new Takeovers();
    private final MutableTarget[] views =
            Stream.generate(MutableTarget::new).limit(VIEWS).toArray(MutableTarget[]::new);
    public final Reports reports;
    public final ValueLimits valueLimits = new ValueLimits(this);
    private EventRouter router;
    private final Set<String> spawned = new HashSet<>();
    private String variant = "";
    private int nextView;
    private long entityCount;
    private long agentCount;
    private long ticks;

    private boolean busy;
    private boolean someAreGone;

    /** It is never read, but keeps the compiler from dropping {@link #fetch}. */
    int fetched;

    public LiveSimulation(LinkedBehaviors programs, World world, long seed) {
        this.programs = programs;
        this.world = world;
        this.seed = seed;
        this.shared = new StateOwner(programs.blackboards().worldTemplate);
        this.observers = new Observers(agents);
        this.reports = new Reports(observers);
        this.router = new EventRouter(programs.events());
    }

    @Override
    public void tick(double deltaSeconds) {
        Clock.requireSpan(deltaSeconds);
        requireIdle();
        mailbox.beginTick();
        observers.forEach(SimulationObserver::beforeTick);
        forgetTheGone();
        teams.sidesMayHaveChanged();
        clock.advance(deltaSeconds);
        ticks++;
        busy = true;
        try {
            long now = clock.now();
            EventRouter.deliverDue(schedule, now);
            for (int i = 0; i < agents.size(); i++) {
                if (i % FETCHED_TOGETHER == 0 && agents.size() > FITS_IN_CACHE) {
                    fetch(i);
                }
                agents.get(i).tickIfDue(now);
            }
        } finally {
            busy = false;
        }
        applyChanges();
        teams.sidesMayHaveChanged();
        observers.forEach(SimulationObserver::afterTick);
    }

    /**
     * Reads a little of each of the next few agents. The processor then waits for memory once for all of them, and not
     * for one after another as they tick.
     */
    private void fetch(int first) {
        int sum = 0;
        for (int i = first; i < Math.min(agents.size(), first + FETCHED_TOGETHER); i++) {
            sum += agents.get(i).fetch();
        }
        fetched = sum;
    }

    @Override
    public LiveEntity add(Body body) {
        LiveEntity known = entities.withBody(body);
        return known != null ? known : add(body, ++entityCount);
    }

    public LiveEntity add(Body body, long id) {
        LiveEntity entity = new LiveEntity(this, id, body);
        entities.add(entity);

        if (!NO_BODY.equals(body)) {
            world.added(this, entity);
        }
        return entity;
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
        LiveEntity live = own(entity);
        entities.releaseBody(live);
        change(() -> {
            LiveAgent agent = live.agent;
            if (agent != null) {
                agent.program().root().abort(agent);
                agent.closeOutbox();
                live.agent = null;
            }
            someAreGone = true;
            entities.remove(live);
            observers.forEach(observer -> observer.removed(live));
        });
    }

    @Override
    public LiveAgent spawn(String behavior) {
        return spawn(behavior, add(NO_BODY));
    }

    @Override
    public LiveAgent spawn(String behavior, Entity entity) {
        LiveAgent agent = newAgent(behavior, vacant(entity), LiveEntity.sideOf(entity.body()));
        agent.seed(SplitMix.mix(SplitMix.fold(seed, ++agentCount)));
        programs.outfit(agent, behavior, variant);
        spawned.add(behavior);
        return agent;
    }

    private LiveEntity vacant(Entity entity) {
        LiveEntity live = own(entity);
        if (!live.exists || live.agent != null) {
            throw new IllegalArgumentException(live + (live.exists ? " has an agent already" : " has been removed"));
        }
        return live;
    }

    public Team team(String side) {
        return teams.of(side, programs.blackboards().teamTemplate);
    }

    public LiveAgent newAgent(String behavior, LiveEntity entity, String side) {
        LiveAgent agent = new LiveAgent(this, entity, team(side), programs.program(behavior));
        entity.agent = agent;
        observers.refresh(agent);
        if (busy) {
            changes.add(() -> enrol(agent));
        } else {
            enrol(agent);
        }
        return agent;
    }

    private void enrol(LiveAgent agent) {
        agents.add(agent);
        teams.membersChanged();
    }

    @Override
    public void useVariant(String name) {
        List<String> known = programs.loaded().program().archetypes().values().stream()
                .flatMap(archetype -> archetype.parts(Definitions.VARIANT).stream())
                .map(part -> part.text("Name"))
                .distinct()
                .toList();
        if (!name.isEmpty() && !known.contains(name)) {
            throw new IllegalArgumentException("there is no variant " + Spelling.quote(name) + "; "
                    + Spelling.advice(name, known, "add it to an archetype"));
        }
        variant = name;
    }

    void swap(LiveAgent agent, String behavior) {
        programs.program(behavior);
        spawned.add(behavior);
        change(() -> {
            agent.swapNow(programs.program(behavior));
            programs.outfit(agent, behavior, variant);
        });
    }

    private LiveEntity own(Entity entity) {
        if (entity instanceof LiveEntity live && live.simulation == this) {
            return live;
        }
        throw new IllegalArgumentException(entity + " was not added to this simulation");
    }

    private void change(Runnable change) {
        changes.add(change);
        if (!busy) {
            applyChanges();
        }
    }

    /** A change runs the game's {@code stop} methods, which may ask for more changes; those queue behind it. */
    private void applyChanges() {
        busy = true;
        try {
            while (!changes.isEmpty()) {
                changes.remove().run();
            }
        } finally {
            busy = false;
        }
    }

    /** Drops removed entities and their agents in one pass, so that despawning many takes linear time. */
    private void forgetTheGone() {
        if (someAreGone) {
            someAreGone = false;
            entities.all.removeIf(entity -> !entity.exists);
            agents.removeIf(agent -> !agent.entity().exists);
            teams.bySide.values().forEach(team -> team.members.removeIf(agent -> !agent.entity().exists));
        }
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
        requireIdle();
        mailbox.deliver();
        return new SimulationSave(this).save();
    }

    @Override
    public List<String> restore(byte[] save, Bodies bodies) {
        if (entityCount > 0 || ticks > 0) {
            throw new IllegalStateException("A save can be restored only into a new simulation");
        }
        return new SimulationSave(this).restore(save, bodies);
    }

    @Override
    public List<String> restore(byte[] save, Entity entity) {
        requireIdle();
        teams.sidesMayHaveChanged();
        return new SimulationSave(this).restore(save, vacant(entity));
    }

    /** Moves to other files, and returns what did not carry over. See {@link Reload}. */
    public List<String> reload(LinkedBehaviors next) {
        requireIdle();
        Reload reload = new Reload(this, next, spawned);
        List<String> notes;
        busy = true;
        try {
            notes = reload.carryOut();
        } finally {
            busy = false;
        }
        observers.forEach(observer -> observer.reloaded(notes));
        applyChanges();
        return notes;
    }

    /** Takes on other files, with the world's and the teams' variables at their defaults. */
    public void become(LinkedBehaviors next) {
        programs = next;
        router = new EventRouter(next.events());
        shared.reset(next.blackboards().worldTemplate);
        teams.bySide.values().forEach(team -> team.reset(next.blackboards().teamTemplate));
    }

    void requireIdle() {
        if (busy) {
            throw new IllegalStateException("This cannot be done from inside a tick");
        }
    }

    public Map<String, Object> saveOwnFields() {
        return new TreeMap<>(Map.of(
                "clock", clock.save(),
                "ticks", ticks,
                "seed", seed,
                "variant", variant,
                "entityCount", entityCount,
                "agentCount", agentCount,
                "delayedCount", schedule.nextNumber));
    }

    public void restoreOwnFields(Map<?, ?> saved) {
        clock.restore(SaveFormat.get(saved, "clock", List.class));
        ticks = SaveFormat.get(saved, "ticks", Long.class);
        seed = SaveFormat.get(saved, "seed", Long.class);
        variant = SaveFormat.get(saved, "variant", String.class);
        entityCount = SaveFormat.get(saved, "entityCount", Long.class);
        agentCount = SaveFormat.get(saved, "agentCount", Long.class);
        schedule.nextNumber = saved.get("delayedCount") instanceof Long count ? count : 0;
    }
}
