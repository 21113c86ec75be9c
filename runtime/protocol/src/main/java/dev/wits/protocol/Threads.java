package dev.wits.protocol;

import java.io.Closeable;
import java.io.IOException;

/** Starts threads that work in the background, and ends those that wait on a socket. */
public final class Threads {
    private Threads() {}

    /** Returns a thread, not yet started, that does not keep the process alive. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    public static void close(Closeable socket) {
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // Nothing more can be done for a socket that will not close.
        }
    }

    public static void dropShutdownHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, or has run.
        }
    }
}
