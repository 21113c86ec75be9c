package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.ActiveNode;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.EventData;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.event.Outbox;
import dev.wits.runtime.engine.observe.AgentObservers;
import dev.wits.runtime.engine.observe.InputCapture;
import dev.wits.runtime.engine.observe.InputObserver;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.save.SimulationSave;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.StateOwner;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An agent: little more than the arrays that its program's nodes keep their state in. */
public final class LiveAgent extends TurnTaker implements Agent {
    private static final FaultException INBOX_FULL = new FaultException("the inbox holds " + Inbox.PLACES
            + " events, so later ones are dropped; send fewer, or let the agent tick more often");

    private static final Status[] STATUSES = Status.values();

    public int[] ints;

    public @Nullable AgentObservers observers;

    private final LiveSimulation simulation;
    private final LiveEntity entity;
    private final Body body;
    private Team team;
    private LinkedBehavior program;

    /** An ordinal: storing a reference would make G1 scan every agent again after each tick. */
    private byte status;

    private long randomState;

    public LiveAgent(LiveSimulation simulation, LiveEntity entity, Team team, LinkedBehavior program) {
        super(program.template(), simulation.now());
        this.simulation = simulation;
        this.entity = entity;
        this.body = entity.body();
        this.team = team;
        this.program = program;
        this.ints = program.newInts();

        revive();
    }

    /** Lets a machine that had ended for good start again. */
    public void revive() {
        setStatus(Status.RUNNING);
    }

    @SuppressWarnings("EnumOrdinal") // It is read back only here.
    private void setStatus(Status latest) {
        status = (byte) latest.ordinal();
    }

    void seed(long seed) {
        randomState = seed;
    }

    /** Brings its state into the processor's cache. The result means nothing. */
    int fetch() {
        int sum = ints.length + longs.length;
        for (Object held : refs) {
            sum += held instanceof String ? 1 : 0;
        }
        return sum;
    }

    boolean isDue(long now) {
        return wantsTurn(now) && !(program.endsForGood() && status() != Status.RUNNING);
    }

    void takeTurn(long now) {
        if (observers == null || observers.witnesses.length == 0) {
            tick(now);
        } else {
            simulation.capture.begin(this, observers.witnesses, lastTick);
            try {
                tick(now);
            } finally {
                simulation.capture.end();
            }
        }
        Value thinkEvery = program.thinkEvery();
        if (thinkEvery != null && !isPacedByGame) {
            long wanted = intervalBy(thinkEvery);
            if (program.drawsItsPace) {
                waitFor(wanted);
            } else {
                setInterval(wanted);
            }
        }
    }

    private long intervalBy(Value thinkEvery) {
        try {
            return thinkEvery.micros(this);
        } catch (Throwable thrown) {
            report(program.frame().behavior().definition(), thrown);
            return 0;
        }
    }

    private void tick(long now) {
        beginTurn(now);
        if (inbox != null) {
            inbox.offer();
        }
        setStatus(program.tick(this));
        if (inbox != null) {
            inbox.dropOffered();
        }
    }

    void swapNow(LinkedBehavior next) {
        program.abort(this);
        become(next.inherit(program, this));
        ints = next.newInts();
        program = next;
        revive();
        if (!isPacedByGame) {
            setInterval(0);
        }
    }

    /** Takes on a program without ending anything, and with nothing remembered, ready to be restored. */
    public void reset(LinkedBehavior next) {
        reset(next.template());
        ints = next.newInts();
        program = next;
        inbox = null;
        closeOutbox();
    }

    public LinkedBehavior program() {
        return program;
    }

    /** Returns its nodes, parents first, with those of the jobs that it has loaded. It is for tools, and allocates. */
    public List<Task> nodes() {
        List<Task> nodes = new ArrayList<>();
        program.jobs().listLoaded(this, nodes);
        return nodes;
    }

    /** Returns each use of a state machine among those nodes, outermost first. */
    public List<ActiveStates> machines() {
        return nodes().stream()
                .filter(node -> node.site().node().is(Definitions.MACHINE))
                .map(node -> requireNonNull(node.site().frame().machine()))
                .toList();
    }

    /** Finds one of those nodes by its index. */
    public Task node(int index) {
        return requireNonNull(program.jobs().find(this, index));
    }

    /** Links an expression that was checked in the scope of its behaviour, for a tool or a test. */
    public Value link(Expr expr) {
        return simulation.programs().link(expr, program.frame().top());
    }

    /** Returns who holds the variables and memories of a scope. */
    public StateOwner owner(Home home) {
        if (home == Home.TEAM) {
            return team();
        }
        return home == Home.WORLD ? simulation.shared : this;
    }

    /** Returns the team of the side that its body has, which it joins if that has changed. */
    public Team team() {
        String side = LiveEntity.sideOf(body);
        if (!side.equals(team.side)) {
            Team next = simulation.team(side);
            simulation.programs().memories().moveSemaphores(this, team, next);
            simulation.teams.membersChanged();
            team = next;
        }
        return team;
    }

    /** Returns the clock, in microseconds. */
    public long now() {
        return simulation.now();
    }

    /** Returns the spot that vectors and targets are evaluated into. */
    public MutableTarget scratch() {
        return simulation.scratch;
    }

    /** Returns the scratch spot standing for the entity that has a name, or null if there is none. */
    public @Nullable MutableTarget targetNamed(@Nullable String name) {
        return name == null ? null : scratch().on(simulation.entityNamed(name));
    }

    /** Draws a whole number, at least 0 and less than the bound. */
    public int random(int bound) {
        return (int) (random() * bound);
    }

    /** Asks a debugger to stop at a node, and returns whether one did. */
    public boolean halt(Task node) {
        simulation.capture.mute();
        try {
            return simulation.observers.halt(this, node);
        } finally {
            simulation.capture.unmute();
        }
    }

    @Override
    public EventTypes eventTypes() {
        return simulation.programs().events();
    }

    @Override
    Outbox newOutbox() {
        return new Outbox(this);
    }

    public boolean isWatched() {
        return observers != null;
    }

    /** Returns whether the {@link InputCapture} is listening to it. That is quick to rule out for an agent that nobody watches. */
    public boolean isOverheard() {
        return observers != null && simulation.capture.isListening();
    }

    /** Puts a question to the game while it {@link #isOverheard}. */
    public <T extends @Nullable Object> T ask(InputObserver.Source source, String name, Supplier<T> question) {
        return simulation.capture.ask(source, name, question);
    }

    /** Reports a fault of one of its elements. */
    public void report(CompiledNode element, Throwable thrown) {
        simulation.reports.fault(this, element, thrown);
    }

    /** Takes a copy of an event, and returns the copy; or, if there is no room or no use for it, the event itself. */
    public Event receive(Event event) {
        if (status() != Status.RUNNING && program.endsForGood()) {
            return event;
        }
        Event copy = openInbox().add(event);
        if (copy == null) {
            report(program.frame().behavior().definition(), INBOX_FULL);
            return event;
        }
        copy.isOwn = event.sender() == entity && (event.isDelayed() ? event.isOwn : simulation.capture.isListening());
        copy.due = event.due;
        return copy;
    }

    @Override
    public LiveSimulation simulation() {
        return simulation;
    }

    @Override
    public LiveEntity entity() {
        return entity;
    }

    @Override
    public <T> T body(Class<T> type) {
        return type.isInstance(body) ? type.cast(body) : Agent.super.body(type);
    }

    @Override
    public String behavior() {
        return program.name();
    }

    @Override
    public Status status() {
        return STATUSES[status];
    }

    @Override
    public boolean isIn(String state) {
        return Activity.isIn(this, state);
    }

    @Override
    public boolean isRunning(String node) {
        return Activity.isRunning(this, node);
    }

    @Override
    public List<String> activeStates() {
        return Activity.states(this);
    }

    @Override
    public List<ActiveNode> activeNodes() {
        return Activity.nodes(this);
    }

    @Override
    public Optional<String> show(String variable) {
        return Activity.show(this, variable);
    }

    @Override
    public double deltaTime() {
        return inbox != null && inbox.isInExtraRound() ? 0 : Clock.seconds(delta);
    }

    @Override
    public double random() {
        return observers == null ? nextRandom() : simulation.capture.draw(this);
    }

    public double nextRandom() {
        randomState += SplitMix.STEP;
        return SplitMix.fraction(randomState);
    }

    @Override
    public EventData send(String event) {
        return simulation.mailbox.send(this, event);
    }

    @Override
    public Status fail(String reason) {
        if (observers != null) {
            observers.call(observers.nodes, observer -> observer.excused(this, reason));
        }
        return Status.FAILURE;
    }

    @Override
    public void swap(String behavior) {
        swap(behavior, Map.of());
    }

    @Override
    public void swap(String behavior, Map<String, ?> arguments) {
        simulation.spawner.swap(this, behavior, SpawnArguments.check(simulation, behavior, arguments));
    }

    @Override
    public byte[] save() {
        simulation.changes.requireIdle();
        simulation.mailbox.deliver();
        return new SimulationSave(simulation).save(this);
    }

    public Map<String, Object> saveOwnFields() {
        Map<String, Object> saved = new TreeMap<>(Map.of("status", status().name(), "random", randomState));
        saveTurns(saved);
        return saved;
    }

    public void restoreOwnFields(Map<?, ?> saved) {
        setStatus(Arrays.stream(STATUSES)
                .filter(each -> each.name().equals(saved.get("status")))
                .findFirst()
                .orElseThrow(() -> SaveFormat.damaged(null)));
        randomState = SaveFormat.get(saved, "random", Long.class);
        restoreTurns(saved);
        if (!isPacedByGame && program.thinkEvery() == null) {
            setInterval(0);
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
