package dev.wits.diagram.paint;

/** The two themes. */
public enum Shade {
    DARK,
    LIGHT
}
