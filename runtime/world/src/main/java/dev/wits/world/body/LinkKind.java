package dev.wits.world.body;

/** How a link takes a body between two places that it cannot walk straight between. */
public enum LinkKind {
    /** A jump off a ledge to a lower floor. */
    JUMP_DOWN,
    /** A jump on to a ledge. */
    JUMP_UP,
    /** A jump over a gap, to a floor at about the same height. */
    JUMP_ACROSS,
    /** The body appears at the far end when the link's time is up. */
    TELEPORT,
    /** The body goes to the far end in a straight line, as on a ladder. */
    PASSAGE;

    /** Tells whether it is one of the three jumps, which baking finds. */
    public boolean isJump() {
        return this == JUMP_DOWN || this == JUMP_UP || this == JUMP_ACROSS;
    }
}
