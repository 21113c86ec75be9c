package dev.wits.runtime.machine;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.EventQueue;
import dev.wits.runtime.engine.event.EventRouter;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.engine.state.StoreLayout;
import java.util.Arrays;

/** Takes a machine from one set of active states to the next: exits, then transitions' nodes, then entries. */
final class Stepper {
    private final State[] states;
    private final State[] withHistories;
    private final ActiveStates configuration;
    private final StateFlags active;
    private final EntrySet entrySet;
    private final int queue;

    Stepper(State[] states, ActiveStates configuration, StoreLayout layout) {
        this.states = states;
        this.withHistories = Arrays.stream(states)
                .filter(state -> state.histories.length > 0)
                .toArray(State[]::new);
        this.configuration = configuration;
        this.active = configuration.active();
        this.entrySet = new EntrySet(states, layout);
        this.queue = layout.oneRef();
    }

    EventQueue queue(LiveAgent agent) {
        if (agent.refs[queue] instanceof EventQueue made) {
            return made;
        }
        EventQueue made = new EventQueue(agent.eventTypes());
        agent.refs[queue] = made;
        return made;
    }

    /** Forgets any earlier run, and enters the initial states. */
    void begin(LiveAgent agent) {
        active.clear(agent);
        queue(agent).clear();
        for (State state : states) {
            if (state.remembered != null) {
                state.remembered.clear(agent);
            }
        }
        entrySet.clear(agent);
        entrySet.addWithInside(agent, states[0]);
        enterAll(agent);
    }

    void step(LiveAgent agent, TransitionSet selection) {
        for (int i = 0; i < selection.size(agent); i++) {
            Notify.taking(agent, selection.get(agent, i).site);
        }
        for (State state : withHistories) {
            if (active.has(agent, state.index) && selection.leaves(agent, state.index)) {
                remember(agent, state);
            }
        }
        for (int i = selection.size(agent) - 1; i >= 0; i--) {
            Transition transition = selection.get(agent, i);
            if (transition.targets.length > 0) {
                exitInside(agent, states[transition.domain]);
            }
        }
        entrySet.clear(agent);
        for (int i = 0; i < selection.size(agent); i++) {
            Transition transition = selection.get(agent, i);
            transition.setFired(agent, true);
            run(agent, transition.actions);
            entrySet.add(agent, transition.targets, transition.domain);
        }
        enterAll(agent);
    }

    /** Leaves every state. A final state at the top stays active, to say how the machine ended. */
    void end(LiveAgent agent) {
        for (int i = states.length - 1; i >= 0; i--) {
            if (active.has(agent, i)) {
                exit(agent, states[i]);
                active.set(agent, i, states[i].isFinal && states[i].parent == 0);
            }
        }
    }

    private void remember(LiveAgent agent, State parent) {
        for (int index : parent.histories) {
            State history = states[index];
            StateFlags remembered = requireNonNull(history.remembered);
            for (int i = parent.index + 1; i < parent.end; i++) {
                boolean counts = history.deep ? states[i].isLeaf() : states[i].parent == parent.index;
                remembered.set(agent, i - parent.index, counts && active.has(agent, i));
            }
        }
    }

    private void exitInside(LiveAgent agent, State domain) {
        for (int i = active.previous(agent, domain.end - 1); i > domain.index; i = active.previous(agent, i - 1)) {
            exit(agent, states[i]);
            active.set(agent, i, false);
        }
    }

    private void exit(LiveAgent agent, State state) {
        if (state.body != null) {
            state.body.task().abort(agent);
        }
        if (state.sensors != null) {
            state.sensors.abort(agent);
        }
        run(agent, state.onExit);
        Notify.left(agent, state.site);
    }

    private void enterAll(LiveAgent agent) {
        for (int i = entrySet.next(agent, 0); i < states.length; i = entrySet.next(agent, i + 1)) {
            enter(agent, states[i]);
        }
    }

    private void enter(LiveAgent agent, State state) {
        configuration.enter(agent, state.index);
        Notify.entered(agent, state.site, state.index);
        state.draws.draw(agent);
        for (Transition transition : state.timed) {
            transition.setFired(agent, false);
        }
        if (state.body != null) {
            agent.ints[state.body.progress()] = State.Work.RUNNING;
            agent.ints[state.body.eventsPassed()] = agent.eventsPassed();
        }
        run(agent, state.onEnter);
        if (state.onFallback.length > 0 && entrySet.fallsBack(agent, state.index)) {
            run(agent, state.onFallback);
        }
        for (int history : state.histories) {
            if (entrySet.fallsBack(agent, history)) {
                run(agent, states[history].onFallback);
            }
        }
        if (state.isFinal && state.parent != 0) {
            State parent = states[state.parent];
            raise(agent, parent.doneEvent);
            State outer = states[parent.parent];
            while (outer.parallel && isComplete(agent, outer)) {
                raise(agent, outer.doneEvent);
                outer = states[outer.parent];
            }
        }
    }

    private boolean isComplete(LiveAgent agent, State state) {
        for (int child : state.children) {
            if (state.parallel && !isComplete(agent, states[child])) {
                return false;
            }
            if (states[child].isFinal && active.has(agent, child)) {
                return true;
            }
        }
        return state.parallel;
    }

    private void raise(LiveAgent agent, String event) {
        EventTypes.Type plain = agent.eventTypes().plain();
        queue(agent).add(agent.simulation().router().draft(event, plain, agent.entity()));
    }

    /** Runs a machine's own nodes, whose events to {@code Self} go to its internal queue. */
    private void run(LiveAgent agent, Task[] nodes) {
        if (nodes.length > 0) {
            EventRouter router = agent.simulation().router();
            EventQueue outer = router.divertSelfTo(queue(agent));
            Task.runAll(nodes, agent);
            router.divertSelfTo(outer);
        }
    }
}
