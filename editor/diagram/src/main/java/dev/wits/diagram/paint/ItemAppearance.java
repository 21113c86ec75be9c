package dev.wits.diagram.paint;

import org.jspecify.annotations.Nullable;

/**
 * How one thing in a diagram stands.
 *
 * @param problem the icon of its worst problem, or of the worst in what it holds out of sight
 * @param faded whether it is being dragged, or is idle in the running game
 */
public record ItemAppearance(
        DebugStatus live,
        boolean selected,
        boolean hovered,
        @Nullable Icon problem,
        boolean faded) {
    /** How everything stands in a picture. */
    public static final ItemAppearance PLAIN = new ItemAppearance(DebugStatus.NOT, false, false, null, false);

    public RunStatus mark() {
        return live.mark();
    }

    /** Returns it faded if the thing is commented out. */
    public ItemAppearance fadedIf(boolean disabled) {
        return disabled ? new ItemAppearance(live, selected, hovered, problem, true) : this;
    }

    /** Returns whether it is selected or pointed at. */
    public boolean isInHand() {
        return selected || hovered;
    }
}
