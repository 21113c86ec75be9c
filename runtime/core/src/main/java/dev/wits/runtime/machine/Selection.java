package dev.wits.runtime.machine;

import dev.wits.runtime.engine.Event;
import dev.wits.runtime.engine.Flags;
import dev.wits.runtime.engine.Layout;
import dev.wits.runtime.engine.LiveAgent;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The transitions that fire together in one step: at most one for each active leaf, with conflicts settled. */
final class Selection {
    private final State[] states;
    private final Flags active;

    /** The agent's int that counts the chosen. Each then takes two more: its state, and its place in that state. */
    private final int count;

    Selection(State[] states, Flags active, Layout layout) {
        this.states = states;
        this.active = active;
        this.count = layout.ints(1 + 2 * width(states[0]));
    }

    /** Returns how many leaves can be active at once inside a state. */
    private int width(State state) {
        IntStream widths = Arrays.stream(state.children).map(child -> width(states[child]));
        return Math.max(1, state.parallel ? widths.sum() : widths.max().orElse(1));
    }

    int size(LiveAgent agent) {
        return agent.ints[count];
    }

    Transition get(LiveAgent agent, int place) {
        int at = count + 1 + 2 * place;
        return states[agent.ints[at]].transitions[agent.ints[at + 1]];
    }

    /** Chooses the transitions for an event, or the eventless ones. Returns whether there are any. */
    boolean choose(LiveAgent agent, @Nullable Event event) {
        agent.ints[count] = 0;
        for (int i = active.next(agent, 0); i < states.length; i = active.next(agent, i + 1)) {
            if (states[i].isLeaf()) {
                chooseAbove(states[i], agent, event);
            }
        }
        return size(agent) > 0;
    }

    /** Chooses the transition that a state has for the way its {@code Do} ended. */
    boolean chooseOn(LiveAgent agent, State state, int progress) {
        agent.ints[count] = 0;
        for (int i = 0; i < state.transitions.length; i++) {
            if (state.transitions[i].isEnabledBy(agent, progress)) {
                add(agent, state.index, i);
                return true;
            }
        }
        return false;
    }

    /** Takes the highest priority from a leaf outwards; among equals the innermost, and then the first written. */
    private void chooseAbove(State leaf, LiveAgent agent, @Nullable Event event) {
        Transition best = null;
        int bestPlace = 0;
        for (State state = leaf; state != null; state = state.index == 0 ? null : states[state.parent]) {
            for (int i = 0; i < state.transitions.length; i++) {
                Transition transition = state.transitions[i];
                if ((best == null || transition.priority > best.priority) && transition.isEnabled(agent, event)) {
                    best = transition;
                    bestPlace = i;
                }
            }
        }
        if (best != null && makeRoomFor(best, agent)) {
            add(agent, best.source, bestPlace);
        }
    }

    /** Drops the chosen transitions that a newcomer beats, unless one of them beats it or is the same. */
    private boolean makeRoomFor(Transition newcomer, LiveAgent agent) {
        for (int i = 0; i < size(agent); i++) {
            Transition rival = get(agent, i);
            if (rival == newcomer || (conflict(newcomer, rival) && !beats(newcomer, rival))) {
                return false;
            }
        }
        for (int i = size(agent) - 1; i >= 0; i--) {
            if (conflict(newcomer, get(agent, i))) {
                int at = count + 1 + 2 * i;
                System.arraycopy(agent.ints, at + 2, agent.ints, at, 2 * (--agent.ints[count] - i));
            }
        }
        return true;
    }

    /** Two transitions conflict if they would leave the same state, which is when one's domain is within the other's. */
    private boolean conflict(Transition a, Transition b) {
        return a.targets.length > 0
                && b.targets.length > 0
                && (a.domain == b.domain || states[a.domain].holds(b.domain) || states[b.domain].holds(a.domain));
    }

    private boolean beats(Transition newcomer, Transition rival) {
        return newcomer.priority == rival.priority
                ? states[rival.source].holds(newcomer.source)
                : newcomer.priority > rival.priority;
    }

    private void add(LiveAgent agent, int state, int place) {
        int at = count + 1 + 2 * agent.ints[count]++;
        agent.ints[at] = state;
        agent.ints[at + 1] = place;
    }

    /** Returns whether a chosen transition leaves a state, if it is active. */
    boolean leaves(LiveAgent agent, int state) {
        for (int i = 0; i < size(agent); i++) {
            Transition transition = get(agent, i);
            if (transition.targets.length > 0 && states[transition.domain].holds(state)) {
                return true;
            }
        }
        return false;
    }
}
