package dev.wits.debug.session;

import dev.wits.runtime.FaultException;
import java.time.Duration;

/** Stops a console's script that holds the game for too long, even within the limits on its work. */
final class TimeLimit {
    private static final Duration LONGEST = Duration.ofSeconds(1);

    private boolean started;
    private long deadline;

    /** The time counts from the first check, so that loading Groovy's classes does not use it up. */
    void check() {
        if (!started) {
            started = true;
            deadline = System.nanoTime() + LONGEST.toNanos();
        } else if (System.nanoTime() - deadline > 0) {
            throw new FaultException("the script held the game for more than 1 second, which is the limit; do less");
        }
    }
}
