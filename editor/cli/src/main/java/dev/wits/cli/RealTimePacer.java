package dev.wits.cli;

import java.util.concurrent.locks.LockSupport;

/** Spaces ticks out to match the wall clock. Time lost to a breakpoint or a slow tick is not made up. */
final class RealTimePacer {
    private final long tickNanos;
    private long due = System.nanoTime();

    RealTimePacer(double tickSeconds) {
        this.tickNanos = Math.round(tickSeconds * 1e9);
    }

    void awaitNextTick() {
        due = Math.max(due + tickNanos, System.nanoTime());
        while (due - System.nanoTime() > 0) {
            LockSupport.parkNanos(due - System.nanoTime());
        }
    }
}
