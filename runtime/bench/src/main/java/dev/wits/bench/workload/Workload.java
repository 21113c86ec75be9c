package dev.wits.bench.workload;

import java.util.List;

/** Some agents that do one workload in one way. */
public interface Workload {
    /** Changes each agent's surroundings, and then lets each think. */
    void tick();

    default void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    /** Returns a value for each agent that is equal in two crowds only if the agent has done the same in both. */
    List<?> states();
}
