package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import java.util.concurrent.CompletableFuture;

/** Runs work that Ctrl-C or a request to terminate must not leave half done. */
final class Uninterrupted {
    private Uninterrupted() {}

    /** The program ends only once the work has. If it is ending already, the work does not start. */
    static void run(Runnable work) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread waiter = new Thread(done::join, "wits-finishing");
        try {
            Runtime.getRuntime().addShutdownHook(waiter);
        } catch (IllegalStateException ending) {
            throw new CommandFailure("Interrupted; nothing was changed.");
        }
        try {
            work.run();
        } finally {
            done.complete(true);
        }
    }
}
