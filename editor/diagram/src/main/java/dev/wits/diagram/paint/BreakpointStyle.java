package dev.wits.diagram.paint;

/** What kind of breakpoint a card shows. Each has a shape of its own, so none is told by colour alone. */
public enum BreakpointStyle {
    NONE,
    PLAIN,
    /** It has a condition, a hit count or an agent filter. */
    CONDITIONAL,
    /** It logs, and does not stop. */
    LOGGING,
    /** It is switched off. */
    OFF,
    /** It has an error, so the game passes it. */
    BROKEN
}
