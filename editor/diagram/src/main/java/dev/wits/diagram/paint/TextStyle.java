package dev.wits.diagram.paint;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;

/** The kinds of text in a diagram. Their fonts are bundled, so that it looks the same everywhere. */
public enum TextStyle {
    TITLE("Inter-SemiBold.otf", 13.5),
    DETAIL("Inter-Regular.otf", 12),
    CODE("JetBrainsMono-Regular.ttf", 11.5),
    SMALL("Inter-SemiBold.otf", 10.5);

    private final String file;
    private final double size;

    TextStyle(String file, double size) {
        this.file = file;
        this.size = size;
    }

    public double size() {
        return size;
    }

    /** Opens its font's file. */
    public InputStream open() {
        return requireNonNull(TextStyle.class.getResourceAsStream("fonts/" + file));
    }
}
