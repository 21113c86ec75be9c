package dev.wits.program;

/** How a consideration joins the score. */
public enum ScoreUse {
    MULTIPLIER,
    ADDEND,
    RANK
}
