package dev.wits.runtime.engine;

import java.util.ArrayDeque;
import java.util.Deque;

/** The changes to a simulation that wait for a tick, a reload or an earlier change to end. */
final class ChangeQueue {
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    /** Whether nodes may be running, so that changes have to wait. */
    boolean busy;

    /** Makes a change now if it can, and otherwise when {@link #applyAll} is next called. */
    void submit(Runnable change) {
        waiting.add(change);
        if (!busy) {
            applyAll();
        }
    }

    /** A change runs the game's {@code stop} methods, which may ask for more changes; those queue behind it. */
    void applyAll() {
        busy = true;
        try {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        } finally {
            busy = false;
        }
    }

    void requireIdle() {
        if (busy) {
            throw new IllegalStateException("This cannot be done from inside a tick");
        }
    }
}
