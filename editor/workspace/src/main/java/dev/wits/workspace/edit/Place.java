package dev.wits.workspace.edit;

/** Where a node can go. */
public record Place(Side side, Address anchor) {
    /** A position beside or in the anchor. */
    public enum Side {
        BEFORE,
        AFTER,
        /** As its last child. */
        INSIDE
    }
}
