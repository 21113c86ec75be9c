package dev.wits.runtime.game;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Slot;

/** Wraps a game's code so that the state it reserved is zero on each start. */
final class FreshState {
    private FreshState() {}

    static Action action(Action action, Slot[] state) {
        if (state.length == 0) {
            return action;
        }
        return new Action() {
            @Override
            public void start(Agent agent) {
                zero(state, agent);
                action.start(agent);
            }

            @Override
            public Status tick(Agent agent) {
                return action.tick(agent);
            }

            @Override
            public boolean resume(Agent agent) {
                return action.resume(agent);
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                action.stop(agent, ending);
            }
        };
    }

    static Control control(Control control, Slot[] state) {
        return new Control() {
            @Override
            public void start(Agent agent) {
                zero(state, agent);
                control.start(agent);
            }

            @Override
            public Status tick(Agent agent, Children children) {
                return control.tick(agent, children);
            }

            @Override
            public boolean resume(Agent agent) {
                return control.resume(agent);
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                control.stop(agent, ending);
            }
        };
    }

    static BoolValue condition(BoolValue condition, Slot[] state) {
        if (state.length == 0) {
            return condition;
        }
        return agent -> {
            zero(state, agent);
            return condition.get(agent);
        };
    }

    /** An Int and a Float have the same bits for zero. */
    private static void zero(Slot[] state, Agent agent) {
        for (Slot slot : state) {
            slot.setWhole((LiveAgent) agent, 0);
        }
    }
}
