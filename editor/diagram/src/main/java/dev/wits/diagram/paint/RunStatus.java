package dev.wits.diagram.paint;

/** How a node stands in the running game. */
public enum RunStatus {
    /** It has not run. */
    NONE,
    RUNNING,
    /** The game has stopped at it. */
    STOPPED,
    SUCCEEDED,
    FAILED,
    ABORTED,
    SUSPENDED,
    /** It is a state that was left, or an option that ended. */
    ENDED;

    public boolean isActive() {
        return this == RUNNING || this == STOPPED;
    }
}
