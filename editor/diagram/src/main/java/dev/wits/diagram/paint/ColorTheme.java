package dev.wits.diagram.paint;

/** The two themes. */
public enum ColorTheme {
    DARK,
    LIGHT
}
