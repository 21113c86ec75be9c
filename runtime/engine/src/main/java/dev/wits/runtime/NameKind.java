package dev.wits.runtime;

/** What a text parameter names. See {@link Setup.Description#names}. */
public enum NameKind {
    /** A behaviour. */
    BEHAVIOR,
    /** An archetype or a behaviour, as {@link Simulation#spawn} takes. */
    ARCHETYPE,
    /** An entity. */
    ENTITY,
    /** A marker, or all that share its name. */
    MARKER,
    /** The markers that share a name, in their order. */
    ROUTE,
    /** A level's door, or markers that serve as one. */
    DOOR,
    /** A jump or a teleport. */
    LINK,
    /** An obstacle that is placed while the game runs. */
    OBSTACLE,
    /** An event. */
    EVENT,
    /** A region of the level. */
    REGION
}
