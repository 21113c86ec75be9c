package dev.wits.diagram.paint;

/** How a node stands in the running game. */
public enum Mark {
    /** It has not run. */
    NONE,
    RUNNING,
    /** The game has stopped just before it. */
    STOPPED,
    SUCCEEDED,
    FAILED,
    ABORTED;

    public boolean isActive() {
        return this == RUNNING || this == STOPPED;
    }
}
