package dev.wits.runtime;

/** How a started node ended. */
public enum Ending {
    /** It returned {@link Status#SUCCESS}. */
    SUCCESS,
    /** It returned {@link Status#FAILURE}, or it threw. */
    FAILURE,
    /** It was still running when something else took over. */
    ABORT
}
