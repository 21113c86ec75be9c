package dev.wits.runtime;

/** How a started node ended. */
public enum Ending {
    SUCCESS,
    FAILURE,
    /** It was still running when something else took over. */
    ABORT
}
