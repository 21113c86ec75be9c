package dev.wits.runtime.engine;

import dev.wits.runtime.Status;
import java.util.Arrays;

/**
 * The running branches that an earlier sibling, now being ticked by a reactive parent, may take over from. They are
 * aborted before it starts a lasting action, so that two such actions never overlap.
 */
public final class Takeovers {
    /** Indexes of nodes: under G1, storing a reference costs more than ticking a node does. */
    private int[] threatened = new int[8];

    private int count;

    /** Those before this one are safe from what is being ticked. */
    private int floor;

    /** Ticks a newcomer that stands ahead of a running node. */
    public Status tickAhead(LiveAgent agent, Task newcomer, Task running) {
        if (count == threatened.length) {
            threatened = Arrays.copyOf(threatened, 2 * count);
        }
        threatened[count++] = running.index();
        try {
            return newcomer.tick(agent);
        } finally {
            count--;
        }
    }

    public void makeWay(LiveAgent agent) {
        for (int i = count - 1; i >= floor; i--) {
            agent.node(threatened[i]).abort(agent);
        }
    }

    /** Keeps the branches that are threatened now safe from a node that decides nothing. Give the result to {@link #unshield}. */
    public int shield() {
        int outer = floor;
        floor = count;
        return outer;
    }

    public void unshield(int outer) {
        floor = outer;
    }
}
