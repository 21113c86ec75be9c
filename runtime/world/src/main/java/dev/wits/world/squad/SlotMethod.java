package dev.wits.world.squad;

/** How a squad's members are given its slots. */
public enum SlotMethod {
    /** The best total of role scores, less the penalties of empty slots. */
    EXACT,

    /** The slot that fewest are good at takes its best, and so on. */
    HARDEST_FIRST,

    /** By place alone: slots and members are sorted into rows, and paired from left to right. */
    ROWS
}
