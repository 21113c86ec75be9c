package dev.wits.editor.theme;

import java.util.Locale;

/** A colour's meaning. Style sheets know {@code ATTENTION_FILL} as {@code -wits-attention-fill}. */
public enum Tone {
    CANVAS,
    GRID,
    PANEL,
    RAISED,
    BORDER,
    WIRE,
    SELECTION,
    TEXT,
    MUTED,
    FAINT,
    /** Flow nodes, focus, and what is running. */
    ACCENT,
    SUCCESS,
    FAILURE,
    /** Guards, warnings, and where the game has stopped. */
    ATTENTION,
    ATTENTION_FILL,
    /** Comments, and behaviours run by others. */
    NOTE,
    DECORATOR;

    String cssName() {
        return "-wits-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
