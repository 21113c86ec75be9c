package dev.wits.bench.guard;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;

/** The parameter and the state of a Wits action that ends on its nth tick. */
record Countdown(IntValue ticks, IntKey waited) {
    static Countdown of(Setup node) {
        return new Countdown(node.integer("Ticks", 1), node.intState());
    }

    static Action idle(Setup node) {
        Countdown countdown = of(node);
        return agent -> countdown.ends(agent) ? Status.SUCCESS : Status.RUNNING;
    }

    boolean ends(Agent agent) {
        int now = waited.get(agent) + 1;
        waited.set(agent, now);
        return now >= ticks.get(agent);
    }
}
