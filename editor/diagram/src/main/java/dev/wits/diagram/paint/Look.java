package dev.wits.diagram.paint;

import org.jspecify.annotations.Nullable;

/**
 * How one thing in a diagram stands.
 *
 * @param problem the icon of its worst problem, or of the worst in what it holds out of sight
 * @param faded whether it is being dragged, or is idle in the running game
 */
public record Look(
        Mark mark,
        boolean selected,
        boolean hovered,
        boolean breakpoint,
        @Nullable Icon problem,
        boolean faded) {
    /** How everything stands in a picture. */
    public static final Look PLAIN = new Look(Mark.NONE, false, false, false, null, false);

    /** Returns it faded if the thing is commented out. */
    public Look fadedIf(boolean disabled) {
        return disabled ? new Look(mark, selected, hovered, breakpoint, problem, true) : this;
    }
}
