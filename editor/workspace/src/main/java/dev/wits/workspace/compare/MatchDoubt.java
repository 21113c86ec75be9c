package dev.wits.workspace.compare;

/** How far it is in doubt that an element has become the one that it is matched with. */
public enum MatchDoubt {
    NONE,
    /** It may have been deleted, and another put in its place. */
    REPLACED,
    /** It may have become another element, somewhere else. */
    CONFUSED
}
