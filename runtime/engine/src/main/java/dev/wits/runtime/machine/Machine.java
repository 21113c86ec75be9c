package dev.wits.runtime.machine;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.event.EventQueue;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.tree.NodeContext;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A state machine. Each tick it ticks its states' sensors, settles, ticks the {@code Do} of each active state, and settles again. */
public final class Machine extends Task implements EventConsumer {
    private static final int MOST_TRANSITIONS = 1000;

    /** How many events a machine takes from its external queue in a row. It may send itself more without end. */
    private static final int MOST_EXTERNAL_EVENTS = 1000;

    /** How many of the last steps before the limit are watched, to name the states of a loop. */
    private static final int WATCHED = 100;

    private final State[] states;
    private final Status[] results;
    private final boolean canEnd;
    private final boolean hasBodies;
    private final boolean hasEventless;
    private final ActiveStates configuration;
    private final StateFlags active;
    private final TransitionSet selection;
    private final Stepper stepper;
    private final StateBodies bodies;
    private final @Nullable StateSensors sensors;

    public Machine(NodeContext node) {
        super(node.basis());
        this.configuration = node.configuration();
        configuration.belongTo(this);
        StateChart<CompiledNode> chart = configuration.chart();
        this.states = chart.states().stream()
                .map(state -> new State(state, chart, node))
                .toArray(State[]::new);
        this.results = chart.states().stream().map(Machine::resultIn).toArray(Status[]::new);
        this.canEnd = Arrays.stream(results).anyMatch(result -> result != Status.RUNNING);
        this.hasBodies = Arrays.stream(states).anyMatch(state -> state.body != null);
        this.hasEventless = Arrays.stream(states)
                .flatMap(state -> Arrays.stream(state.transitions))
                .anyMatch(Transition::isEventless);
        this.active = configuration.active();
        this.selection = new TransitionSet(states, active, node.allocator().layout());
        this.stepper = new Stepper(states, configuration, node.allocator().layout());
        this.bodies = new StateBodies(states, active);
        this.sensors = Arrays.stream(states).anyMatch(state -> state.sensors != null)
                ? new StateSensors(states, active)
                : null;
    }

    private static Status resultIn(StateChart.State<CompiledNode> state) {
        boolean ends = state.node().is(MachineParts.FINAL) && state.parent().index() == 0;
        return ends ? Status.of(state.node().text("Result").equals("Success")) : Status.RUNNING;
    }

    @Override
    protected void start(LiveAgent agent) {
        stepper.begin(agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        int passedBefore = agent.eventsPassed();
        if (sensors != null) {
            sensors.tick(agent, /* onEntry= */ false);
        }
        settle(agent, 0);
        Inbox inbox = agent.inbox();
        while (inbox != null && inbox.hasUnpassed() && result(agent) == Status.RUNNING) {
            takeNext(agent, inbox, passedBefore);
        }
        takeExternal(agent);
        if ((hasBodies || hasEventless) && result(agent) == Status.RUNNING) {
            int passedAfter = agent.eventsPassed();
            long since = inbox == null ? 0 : inbox.stamp();
            bodies.tickAll(agent, passedBefore);
            // A state entered from here on first runs its Do on the next tick, when no event has been passed.
            agent.passEvents(0);
            settle(agent, 0);
            if (inbox != null) {
                takeLeftOver(agent, inbox, since, passedAfter);
            }
            takeExternal(agent);
            agent.passEvents(passedAfter);
        }
        return result(agent);
    }

    /** Empties the external queue, so that it never has to be saved. */
    private void takeExternal(LiveAgent agent) {
        EventQueue queue = stepper.queue(agent);
        int taken = 0;
        for (Event event = queue.pollExternal(); event != null; event = queue.pollExternal()) {
            if (result(agent) != Status.RUNNING) {
                return;
            }
            if (taken++ < MOST_EXTERNAL_EVENTS) {
                settle(agent, offer(agent, event) ? 1 : 0);
            } else {
                agent.receive(event);
            }
        }
    }

    private void takeNext(LiveAgent agent, Inbox inbox, int passedBefore) {
        Event event = inbox.peek();
        boolean isForLater = bodies.listenFor(event, agent);
        if (isForLater || (bodies.listen() && agent.eventsPassed() > passedBefore && mayLeaveOn(event))) {
            catchUp(agent, inbox, passedBefore, isForLater);
            if (result(agent) != Status.RUNNING) {
                return;
            }
        }
        if (sensors != null) {
            sensors.hearNext(agent, inbox);
        }
        inbox.passNext();
        boolean fires = !event.isOld() && offer(agent, event);
        if (fires) {
            inbox.markTaken(event);
        }
        settle(agent, fires ? 1 : 0);
    }

    /** Returns whether an event could lead out of a state: by a transition, by what a sensor sets, or in a new round. */
    private boolean mayLeaveOn(Event event) {
        return transitionsListenFor(event) || sensorsListenFor(event) || bodies.repeatFor(event);
    }

    /**
     * Lets each {@code Do} take the events before the next one, which may leave its state.
     *
     * @param isForLater whether the next event is for a state that a {@code Do} which has yet to start may lead to
     */
    private void catchUp(LiveAgent agent, Inbox inbox, int passedBefore, boolean isForLater) {
        int next = agent.eventsPassed();
        int offered = inbox.offerOnly(next);
        boolean wasExtra = inbox.isInExtraRound();
        long since = inbox.stamp();
        inbox.setInExtraRound(true);
        try {
            boolean caughtUp = bodies.catchUp(agent, inbox, passedBefore, next);
            boolean started = isForLater && bodies.startEarly(agent, next);
            if (caughtUp || started) {
                agent.passEvents(next);
                settle(agent, 0);
                takeLeftOver(agent, inbox, since, next);
            }
        } finally {
            inbox.setInExtraRound(wasExtra);
            inbox.offerOnly(offered);
            agent.passEvents(next);
        }
    }

    /**
     * Hurries on after a {@code Do} has ended with events left, in case the machine comes straight back to it. It gives
     * up after as many steps without taking an event as there are states.
     */
    private void takeLeftOver(LiveAgent agent, Inbox inbox, long bodiesTickedAt, int end) {
        int passedOnEntry = agent.eventsPassed();
        boolean wasExtra = inbox.isInExtraRound();
        long since = bodiesTickedAt;
        int idleSteps = 0;
        inbox.setInExtraRound(true);
        try {
            while (inbox.hasLeftOverSince(since) && idleSteps++ < states.length && result(agent) == Status.RUNNING) {
                long stamp = inbox.stamp();
                long takes = inbox.takes();
                if (!bodies.startEarly(agent, end)) {
                    return;
                }
                agent.passEvents(passedOnEntry);
                settle(agent, 0);
                if (inbox.takes() > takes) {
                    since = stamp;
                    idleSteps = 0;
                }
            }
        } finally {
            inbox.setInExtraRound(wasExtra);
        }
    }

    @Override
    public boolean listensFor(Event event) {
        return transitionsListenFor(event) || bodies.listenFor(event, null) || sensorsListenFor(event);
    }

    @Override
    public boolean waitsFor(Event event) {
        return transitionsListenFor(event) || bodies.waitFor(event);
    }

    private boolean sensorsListenFor(Event event) {
        return sensors != null && sensors.listenFor(event);
    }

    private boolean transitionsListenFor(Event event) {
        for (State state : states) {
            for (Transition transition : state.transitions) {
                if (transition.listensFor(event)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        stepper.end(agent);
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        configuration.postpone(agent, micros);
    }

    /** The restored states must be whole: one inside each active state that has any, or all of a parallel one's. */
    @Override
    public boolean fits(LiveAgent agent) {
        return Arrays.stream(states)
                .filter(state -> active.has(agent, state.index) && !state.isLeaf())
                .allMatch(state -> Arrays.stream(state.children)
                                .filter(child -> active.has(agent, child))
                                .count()
                        == (state.parallel ? state.children.length : 1));
    }

    @Override
    public List<NodeSite> activeParts(LiveAgent agent) {
        return Arrays.stream(states)
                .filter(state -> state.index > 0 && active.has(agent, state.index))
                .map(state -> state.site)
                .toList();
    }

    private Status result(LiveAgent agent) {
        return canEnd ? results[active.next(agent, 1)] : Status.RUNNING;
    }

    /** Takes eventless transitions, the internal queue and ended bodies, until none is left. */
    private void settle(LiveAgent agent, int alreadyTaken) {
        Set<String> looping = null;
        for (int taken = alreadyTaken; result(agent) == Status.RUNNING && takeOne(agent); taken++) {
            if (taken >= MOST_TRANSITIONS - WATCHED) {
                looping = looping == null ? new TreeSet<>() : looping;
                Transition last = selection.get(agent, 0);
                looping.add(states[last.targets.length > 0 ? last.targets[0] : last.source].name);
                if (taken == MOST_TRANSITIONS) {
                    throw new FaultException(
                            "more than 1,000 transitions for one event, among the states " + String.join(", ", looping)
                                    + "; a transition that needs no event fires for as long as its When holds, so make that false once it has");
                }
            }
        }
    }

    private boolean takeOne(LiveAgent agent) {
        if (hasEventless && selection.choose(agent, null)) {
            step(agent);
            return true;
        }
        EventQueue internal = stepper.queue(agent);
        for (Event event = internal.poll(); event != null; event = internal.poll()) {
            if (offer(agent, event)) {
                return true;
            }
        }
        return hasBodies && takeOn(agent);
    }

    private boolean takeOn(LiveAgent agent) {
        for (int i = active.next(agent, 0); i < states.length; i = active.next(agent, i + 1)) {
            State.Work body = states[i].body;
            int progress = body == null ? State.Work.SPENT : agent.ints[body.progress()];
            if (body != null && (progress == State.Work.SUCCEEDED || progress == State.Work.FAILED)) {
                agent.ints[body.progress()] = State.Work.SPENT;
                if (selection.chooseOn(agent, states[i], progress)) {
                    step(agent);
                    return true;
                }
            }
        }
        return false;
    }

    /** Guards read the event as {@code event}. It goes on being that only if it fires something. */
    private boolean offer(LiveAgent agent, Event event) {
        Inbox inbox = agent.openInbox();
        inbox.consider(event);
        boolean fires = selection.choose(agent, event);
        inbox.consider(null);
        if (fires) {
            inbox.keep(event);
            step(agent);
        }
        return fires;
    }

    /** Takes the selected transitions. A state's sensors tick before any of its own transitions is tried. */
    private void step(LiveAgent agent) {
        stepper.step(agent, selection);
        if (sensors != null) {
            sensors.tick(agent, /* onEntry= */ true);
        }
    }
}
