package dev.wits.debug.net;

import java.io.Closeable;
import java.io.IOException;

/** Starts the server's threads, and ends those that wait on a socket. */
public final class Threads {
    private Threads() {}

    /** Returns a thread, not yet started, that does not keep the game's process alive. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    static void close(Closeable socket) {
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // Nothing more can be done for a socket that will not close.
        }
    }
}
