package dev.wits.editor.debug.game;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.Threads;
import dev.wits.protocol.message.Report;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** The editor's hold on a game, which a thread of its own keeps from beginning to end. */
abstract class GameConnection {
    static final long GRACE_SECONDS = 3;
    private static final long POLL_MILLIS = 50;

    private final Listener listener;
    private final CountDownLatch stopAsked = new CountDownLatch(1);
    private final Thread supervisor;

    /** Hears of the game, on other threads than JavaFX's. */
    interface Listener {
        /** Gives the connection, before any report. */
        void attached(DebugClient client);

        void report(Report report);

        /** Says, last of all, that the game is over and why, with the last lines that it printed. */
        void ended(String why, List<String> output);
    }

    GameConnection(Listener listener) {
        this.listener = listener;
        supervisor = Threads.daemon("wits-game", () -> listener.ended(outcome(), output()));
    }

    /** Returns a link to a game that runs already, and that runs on when the link is stopped. */
    static GameConnection to(Announcement game, Listener listener) {
        return new GameConnection(listener) {
            @Override
            String supervise() throws IOException, InterruptedException {
                return converse(game, () -> true);
            }
        };
    }

    private String outcome() {
        try {
            return supervise();
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "The game was stopped.";
        }
    }

    /** Does all the work, and returns why it is over. */
    abstract String supervise() throws IOException, InterruptedException;

    List<String> output() {
        return List.of();
    }

    final void start() {
        supervisor.start();
    }

    /** Lets go of the game, without waiting. */
    final void stop() {
        stopAsked.countDown();
    }

    final void stopAndWait() {
        stop();
        try {
            supervisor.join(TimeUnit.SECONDS.toMillis(2 * GRACE_SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    final boolean isStopAsked() {
        return stopAsked.getCount() == 0;
    }

    /** Waits a moment, and returns whether the game is still wanted. */
    final boolean isStillWanted() throws InterruptedException {
        return !stopAsked.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Stays attached until either side ends, and returns what the connection said as it closed. */
    final String converse(Announcement game, BooleanSupplier isAlive) throws IOException, InterruptedException {
        BlockingQueue<String> closed = new LinkedBlockingQueue<>();
        CountDownLatch announced = new CountDownLatch(1);
        DebugClient.Listener relay = new DebugClient.Listener() {
            @Override
            public void report(Report report) {
                try {
                    announced.await();
                    listener.report(report);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }

            @Override
            public void closed(String why) {
                closed.add(why);
            }
        };
        try (DebugClient client = DebugClient.connect(game, relay)) {
            listener.attached(client);
            announced.countDown();
            while (closed.isEmpty() && isAlive.getAsBoolean()) {
                if (!isStillWanted()) {
                    return "Detached.";
                }
            }
            // The last reports of a game that has died may be what explains it.
            return Objects.requireNonNullElse(closed.poll(GRACE_SECONDS, TimeUnit.SECONDS), "");
        }
    }
}
