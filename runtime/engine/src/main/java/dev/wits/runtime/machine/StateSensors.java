package dev.wits.runtime.machine;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.tree.Sensors;
import java.util.Arrays;

/**
 * Ticks the sensors of a machine's active states, outer before inner. They get the events one at a time, as transitions
 * do, so that each event goes to the states that are active when its turn comes.
 */
final class StateSensors {
    private final State[] sensing;
    private final StateFlags active;

    StateSensors(State[] states, StateFlags active) {
        this.sensing =
                Arrays.stream(states).filter(state -> state.sensors != null).toArray(State[]::new);
        this.active = active;
    }

    /**
     * Gives them a turn without events.
     *
     * @param onEntry whether it is only for the states that have just been entered, in which no time has passed
     */
    void tick(LiveAgent agent, boolean onEntry) {
        Inbox inbox = agent.openInbox();
        int offered = inbox.offerOnly(inbox.passed());
        boolean wasExtra = inbox.isInExtraRound();
        inbox.setInExtraRound(wasExtra || onEntry);
        try {
            for (State state : sensing) {
                if (active.has(agent, state.index)
                        && !(onEntry && sensorsOf(state).isRunning(agent))) {
                    sensorsOf(state).tick(agent);
                }
            }
        } finally {
            inbox.setInExtraRound(wasExtra);
            inbox.offerOnly(offered);
        }
    }

    /** Offers them the inbox's next event. */
    void hearNext(LiveAgent agent, Inbox inbox) {
        int offered = inbox.offerOnly(inbox.passed() + 1);
        boolean wasExtra = inbox.isInExtraRound();
        inbox.setInExtraRound(true);
        try {
            for (State state : sensing) {
                if (active.has(agent, state.index)) {
                    sensorsOf(state).hear(agent, inbox);
                }
            }
        } finally {
            inbox.setInExtraRound(wasExtra);
            inbox.offerOnly(offered);
        }
    }

    boolean listenFor(Event event) {
        for (State state : sensing) {
            if (sensorsOf(state).listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    private static Sensors sensorsOf(State state) {
        return requireNonNull(state.sensors);
    }
}
