package dev.wits.protocol.message;

/** Something that a game may let a debugger do. Each has its {@link Request}. */
public enum Ability {
    MOVE,
    SPAWN,
    REMOVE,
    HURT,
    NOISE,
    CONTROL,
    SPEED,
    RESTART
}
