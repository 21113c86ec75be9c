package dev.wits.debug.session;

import java.time.Duration;

/** The game's work while it is stopped. What it throws must not unwind through a node that is half started. */
final class KeepAlive {
    /** The time between two calls. */
    static final Duration PERIOD = Duration.ofMillis(16);

    private final Runnable work;
    private boolean reported;

    KeepAlive(Runnable work) {
        this.work = work;
    }

    void run() {
        try {
            work.run();
        } catch (RuntimeException thrown) {
            if (!reported) {
                reported = true;
                System.getLogger("dev.wits").log(System.Logger.Level.ERROR, "The whileStopped callback threw", thrown);
            }
        }
    }
}
