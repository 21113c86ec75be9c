package dev.wits.protocol.message;

/** Why a game stands still. */
public enum StopReason {
    /** The game holds its first tick until a debugger says to go on. */
    START,
    /** The debugger asked for a pause. */
    PAUSE,
    /** A step is complete. */
    STEP,
    /** One of the debugger's breakpoints applies. */
    BREAKPOINT,
    /** The node is a {@code Breakpoint}. */
    BREAKPOINT_NODE,
    /** The node is a {@code Trap} whose assertion is false. */
    TRAP
}
