package dev.wits.runtime.machine;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.engine.state.StoreLayout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The transitions that fire together in one step: at most one for each active leaf, in the order of those, with
 * conflicts settled.
 */
final class TransitionSet {
    private final State[] states;
    private final StateFlags active;
    private final boolean hasRegions;

    /** Every transition of the machine, state by state. */
    private final Transition[] transitions;

    /** Where each state's own begin in {@link #transitions}. */
    private final int[] firstOf;

    /** For each leaf, the transitions that it can take, best first. */
    private final int[][] inReach;

    /** The agent's int that counts the chosen. Their places in {@link #transitions} follow it. */
    private final int count;

    TransitionSet(State[] states, StateFlags active, StoreLayout layout) {
        this.states = states;
        this.active = active;
        this.transitions = Arrays.stream(states)
                .flatMap(state -> Arrays.stream(state.transitions))
                .toArray(Transition[]::new);
        this.firstOf = new int[states.length + 1];
        for (State state : states) {
            firstOf[state.index + 1] = firstOf[state.index] + state.transitions.length;
        }
        this.inReach = Arrays.stream(states).map(this::reachOf).toArray(int[][]::new);
        int width = width(states[0]);
        this.hasRegions = width > 1;
        this.count = layout.ints(1 + width);
    }

    /** The highest priority comes first; among equals the innermost, and then the first written. */
    private int[] reachOf(State leaf) {
        return IntStream.iterate(leaf.index, i -> i >= 0 && leaf.isLeaf(), i -> i == 0 ? -1 : states[i].parent)
                .flatMap(i -> IntStream.range(firstOf[i], firstOf[i + 1]))
                .boxed()
                .sorted(Comparator.comparing(place -> transitions[place], Transition.HIGHEST_FIRST))
                .mapToInt(Integer::intValue)
                .toArray();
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
        return transitions[agent.ints[count + 1 + place]];
    }

    /** Chooses the transitions for an event, or the eventless ones. Returns whether there are any. */
    boolean choose(LiveAgent agent, @Nullable Event event) {
        agent.ints[count] = 0;
        if (hasRegions) {
            for (int i = active.next(agent, 0); i < states.length; i = active.next(agent, i + 1)) {
                chooseFor(i, agent, event);
            }
        } else {
            chooseFor(active.previous(agent, states.length - 1), agent, event);
        }
        return size(agent) > 0;
    }

    /** Chooses the transition that a state has for the way its {@code Do} ended. */
    boolean chooseOn(LiveAgent agent, State state, int progress) {
        agent.ints[count] = 0;
        for (int place = firstOf[state.index]; place < firstOf[state.index + 1]; place++) {
            if (transitions[place].isEnabledBy(agent, progress)) {
                add(agent, place);
                return true;
            }
        }
        return false;
    }

    private void chooseFor(int leaf, LiveAgent agent, @Nullable Event event) {
        for (int place : inReach[leaf]) {
            if (transitions[place].isEnabled(agent, event)) {
                if (!hasRegions || makeRoomFor(transitions[place], agent)) {
                    add(agent, place);
                }
                return;
            }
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
                int at = count + 1 + i;
                System.arraycopy(agent.ints, at + 1, agent.ints, at, --agent.ints[count] - i);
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

    private void add(LiveAgent agent, int place) {
        agent.ints[count + 1 + agent.ints[count]++] = place;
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
