package dev.wits.runtime.machine;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.engine.state.StoreLayout;

/** Works out which states a step enters: its targets, what lies above them, and the defaults and histories below. */
final class EntrySet {
    private final State[] states;
    private final StateFlags entering;

    /** The states that go on to their {@code Initial}, and the histories that have nothing to remember. */
    private final StateFlags fallingBack;

    EntrySet(State[] states, StoreLayout layout) {
        this.states = states;
        this.entering = new StateFlags(states.length, layout);
        this.fallingBack = new StateFlags(states.length, layout);
    }

    void clear(LiveAgent agent) {
        entering.clear(agent);
        fallingBack.clear(agent);
    }

    /** Returns the next state to enter, in written order, from this number on. */
    int next(LiveAgent agent, int from) {
        return entering.next(agent, from);
    }

    boolean fallsBack(LiveAgent agent, int state) {
        return fallingBack.has(agent, state);
    }

    /** Adds targets, and all that it takes to be in them from inside a state that is active or being entered. */
    void add(LiveAgent agent, int[] targets, int within) {
        for (int target : targets) {
            addWithInside(agent, states[target]);
        }
        for (int target : targets) {
            addAbove(agent, target, within);
        }
    }

    void addWithInside(LiveAgent agent, State state) {
        if (state.remembered != null) {
            addRemembered(agent, state, state.remembered);
            return;
        }
        entering.set(agent, state.index, true);
        if (state.parallel) {
            addOtherRegions(agent, state);
        } else if (!state.isLeaf()) {
            fallingBack.set(agent, state.index, true);
            add(agent, state.fallback, state.index);
        }
    }

    /** A history's flags count from its parent. */
    private void addRemembered(LiveAgent agent, State history, StateFlags remembered) {
        int first = remembered.next(agent, 0);
        if (first >= states.length) {
            fallingBack.set(agent, history.index, true);
            add(agent, history.fallback, history.parent);
            return;
        }
        for (int i = first; i < states.length; i = remembered.next(agent, i + 1)) {
            addWithInside(agent, states[history.parent + i]);
        }
        for (int i = first; i < states.length; i = remembered.next(agent, i + 1)) {
            addAbove(agent, history.parent + i, history.parent);
        }
    }

    private void addAbove(LiveAgent agent, int state, int within) {
        for (int above = states[state].parent; above != within; above = states[above].parent) {
            entering.set(agent, above, true);
            if (states[above].parallel) {
                addOtherRegions(agent, states[above]);
            }
        }
    }

    private void addOtherRegions(LiveAgent agent, State parallel) {
        for (int region : parallel.children) {
            if (entering.next(agent, region) >= states[region].end) {
                addWithInside(agent, states[region]);
            }
        }
    }
}
