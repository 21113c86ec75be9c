package dev.wits.runtime;

/** The result of one tick of a node. */
public enum Status {
    /** It has done what it was for. */
    SUCCESS,
    /** It could not. */
    FAILURE,
    /** It needs another tick. */
    RUNNING;

    /** Returns success for true and failure for false. */
    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }
}
