package dev.wits.diagram.paint;

import java.util.Set;

/**
 * What a debugger says of one thing in a diagram.
 *
 * @param recent whether it is running or has only just ended
 * @param heldBy those of its guards, "when" and "while", that have just held it back
 * @param forced says which result it is forced to give, or is ""
 */
public record DebugStatus(
        RunStatus mark, boolean recent, Set<String> heldBy, BreakpointStyle breakpoint, String forced) {
    public static final DebugStatus NOT = new DebugStatus(RunStatus.NONE, false, Set.of(), BreakpointStyle.NONE, "");

    /** Returns whether a guard, worded as on its pill, has just held it back. */
    public boolean isHeldBy(String guard) {
        return heldBy.stream().anyMatch(guard::startsWith);
    }
}
