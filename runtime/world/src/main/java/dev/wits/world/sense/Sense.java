package dev.wits.world.sense;

/** How something came to be known. */
public enum Sense {
    /** Stands for whichever was latest. */
    ANY,
    SIGHT,
    HEARING,
    SMELL,
    TOUCH,
    CHEAT,
    /** A teammate passed it on. */
    TOLD
}
