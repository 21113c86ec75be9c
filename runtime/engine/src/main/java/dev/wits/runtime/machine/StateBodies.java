package dev.wits.runtime.machine;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.state.StateFlags;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Ticks the {@code Do} of a machine's active states, and gives each the events that came since its state was entered. */
final class StateBodies {
    private final State[] states;
    private final StateFlags active;

    /** The states whose {@code Do} takes events. */
    private final State[] listening;

    StateBodies(State[] states, StateFlags active) {
        this.states = states;
        this.active = active;
        this.listening = Arrays.stream(states)
                .filter(state -> state.body != null && state.body.loopEvents().listens())
                .toArray(State[]::new);
    }

    boolean listen() {
        return listening.length > 0;
    }

    /** Returns whether an event is of use to any {@code Do}, or only to any that is not at work. */
    boolean listenFor(Event event, @Nullable LiveAgent unlessAtWorkIn) {
        for (State state : listening) {
            boolean counts = unlessAtWorkIn == null || atWork(unlessAtWorkIn, state.index) == null;
            if (counts && state.body != null && state.body.loopEvents().listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an event is of use to any {@code Do} that repeats. */
    boolean repeatFor(Event event) {
        for (State state : listening) {
            if (state.body != null
                    && state.body.repeats()
                    && state.body.loopEvents().listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    boolean waitFor(Event event) {
        for (State state : listening) {
            if (state.body != null && state.body.loopEvents().waitsFor(event)) {
                return true;
            }
        }
        return false;
    }

    /** Gives each its turn in this tick, with the events from {@code first} on that it has not seen. */
    void tickAll(LiveAgent agent, int first) {
        for (int i = active.next(agent, 0); i < states.length; i = active.next(agent, i + 1)) {
            State.Work body = atWork(agent, i);
            if (body != null) {
                agent.passEvents(Math.max(first, agent.ints[body.eventsPassed()]));
                agent.ints[body.eventsPassed()] = 0;
                tick(agent, body);
            }
        }
    }

    /** Gives an extra turn to each that listens for one of the events from {@code first} up to {@code end}. */
    boolean catchUp(LiveAgent agent, Inbox inbox, int first, int end) {
        boolean ticked = false;
        for (State state : listening) {
            State.Work body = atWork(agent, state.index);
            if (body != null) {
                agent.passEvents(Math.max(first, agent.ints[body.eventsPassed()]));
                agent.ints[body.eventsPassed()] = end;
                if (inbox.offersAnyTo(body.loopEvents())) {
                    tick(agent, body);
                    ticked = true;
                }
            }
        }
        return ticked;
    }

    /** Gives an extra turn, with no new events, to each that is yet to start. Returns whether there was one. */
    boolean startEarly(LiveAgent agent, int end) {
        boolean ticked = false;
        for (int i = active.next(agent, 0); i < states.length; i = active.next(agent, i + 1)) {
            State.Work body = atWork(agent, i);
            if (body != null && !body.task().isRunning(agent) && !waitsForNextTick(agent, body)) {
                agent.passEvents(end);
                tick(agent, body);
                ticked = true;
            }
        }
        return ticked;
    }

    private static boolean waitsForNextTick(LiveAgent agent, State.Work body) {
        return agent.ints[body.progress()] == State.Work.SPENT && agent.ints[body.hurried()] == 0;
    }

    private State.@Nullable Work atWork(LiveAgent agent, int state) {
        State.Work body = states[state].body;
        if (body == null || !active.has(agent, state)) {
            return null;
        }
        int progress = agent.ints[body.progress()];
        return progress == State.Work.RUNNING || (progress == State.Work.SPENT && body.repeats()) ? body : null;
    }

    private static void tick(LiveAgent agent, State.Work body) {
        if (body.repeats() && body.loopEvents().listens()) {
            tickRound(agent, body);
        } else {
            tickOnce(agent, body);
        }
    }

    /** As in any loop, the next round follows at once if events are left for it, unless this one was new and took none. */
    private static void tickRound(LiveAgent agent, State.Work body) {
        Inbox inbox = agent.openInbox();
        boolean resumed = body.task().isRunning(agent);
        long takes = inbox.takes();
        long since = inbox.stamp();
        tickOnce(agent, body);
        agent.ints[body.hurried()] = inbox.hasLeftOverSince(since) && (resumed || inbox.takes() > takes) ? 1 : 0;
    }

    private static void tickOnce(LiveAgent agent, State.Work body) {
        Status status;
        boolean hasEvents = body.loopEvents().open(agent);
        try {
            status = body.task().tick(agent);
        } finally {
            if (hasEvents) {
                body.loopEvents().close(agent, true);
            }
        }
        agent.ints[body.progress()] = switch (status) {
            case SUCCESS -> State.Work.SUCCEEDED;
            case FAILURE -> State.Work.FAILED;
            case RUNNING -> State.Work.RUNNING;
        };
    }
}
