package dev.wits.debug.watch;

import dev.wits.protocol.message.Report;

/** Where reports go. It is called on the game's thread. */
public interface ReportSink {
    /** Takes a report that later ones build on. */
    void send(Report report);

    /** Takes a log line or a fault, which may be dropped. */
    default void sendNews(Report report) {
        send(report);
    }

    /** Returns whether there is room for another frame. If not, its changes go into a later one. */
    default boolean hasCaughtUp() {
        return true;
    }
}
