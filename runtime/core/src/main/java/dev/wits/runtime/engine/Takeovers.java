package dev.wits.runtime.engine;

import dev.wits.runtime.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * The running branches that an earlier sibling, now being ticked by a reactive parent, may take over from. They are
 * aborted before it starts a lasting action, so that two such actions never overlap.
 */
public final class Takeovers {
    private final List<Task> threatened = new ArrayList<>();

    /** Ticks a newcomer that stands ahead of a running node. */
    public Status tickAhead(LiveAgent agent, Task newcomer, Task running) {
        threatened.add(running);
        try {
            return newcomer.tick(agent);
        } finally {
            threatened.remove(threatened.size() - 1);
        }
    }

    public void makeWay(LiveAgent agent) {
        for (int i = threatened.size() - 1; i >= 0; i--) {
            threatened.get(i).abort(agent);
        }
    }
}
