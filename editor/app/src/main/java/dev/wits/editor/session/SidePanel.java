package dev.wits.editor.session;

/** A panel beside the pages or the dock. */
public enum SidePanel {
    PROJECT("Project"),
    PALETTE("Add"),
    BLACKBOARD("Blackboard"),
    INSPECTOR("Inspector"),
    WORLD("World"),
    WHY("Why");

    private final String title;

    SidePanel(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Returns whether it is one of those that take turns at the top of the side column. */
    boolean takesTurns() {
        return this == PROJECT || this == PALETTE || this == BLACKBOARD;
    }
}
