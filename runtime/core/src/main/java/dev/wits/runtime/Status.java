package dev.wits.runtime;

/** The result of one tick of a node. */
public enum Status {
    SUCCESS,
    FAILURE,
    RUNNING;

    /** Returns success for true and failure for false. */
    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }
}
