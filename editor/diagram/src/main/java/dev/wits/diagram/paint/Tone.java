package dev.wits.diagram.paint;

import java.util.Locale;

/** A colour's meaning, and what it is in each shade. */
public enum Tone implements Ink {
    CANVAS(0x0f131a, 0xf3f5f8),
    GRID(0x212835, 0xd8dde6),
    PANEL(0x161b24, 0xfbfcfd),
    RAISED(0x1e2531, 0xffffff),
    BORDER(0x2b3444, 0xccd3dd),
    WIRE(0x46536c, 0x9aa5b6),
    SELECTION(0x213146, 0xdcebfd),
    TEXT(0xe3e9f2, 0x1c2330),
    MUTED(0x909cb0, 0x566275),
    FAINT(0x667288, 0x7d889a),
    /** Flow nodes, focus, and what is running. */
    ACCENT(0x58a6ff, 0x0b63ce),
    SUCCESS(0x3fb950, 0x1a7f37),
    FAILURE(0xf8675f, 0xc9252d),
    /** Guards, warnings, and where the game has stopped. */
    ATTENTION(0xe3b341, 0x8a5d00),
    ATTENTION_FILL(0x3a2f10, 0xfff3c9),
    /** Comments, curves, and behaviours run by others. */
    NOTE(0xb392f0, 0x7443d1),
    DECORATOR(0x39c5bb, 0x0a7a76);

    private final int dark;
    private final int light;

    Tone(int dark, int light) {
        this.dark = dark;
        this.light = light;
    }

    public int rgb(ColorTheme shade) {
        return shade == ColorTheme.DARK ? dark : light;
    }

    /** Returns it as {@code #rrggbb}. */
    public String hex(ColorTheme shade) {
        return String.format(Locale.ROOT, "#%06x", rgb(shade));
    }

    public Ink at(double opacity) {
        return new Thinned(this, opacity);
    }

    @Override
    public Tone tone() {
        return this;
    }

    @Override
    public double opacity() {
        return 1;
    }
}
