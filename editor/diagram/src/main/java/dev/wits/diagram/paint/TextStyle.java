package dev.wits.diagram.paint;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The kinds of text in a diagram, none under 13 pixels. Their fonts are bundled, so that it looks the same everywhere. */
public enum TextStyle {
    TITLE("Inter-SemiBold.otf", 14),
    DETAIL("Inter-Regular.otf", 13),
    CODE("JetBrainsMono-Regular.ttf", 13),
    SMALL("Inter-SemiBold.otf", 13);

    private static final Pattern SPACES = Pattern.compile("\\s{2,}|[^\\S ]");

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

    /** Measures a text, on any thread. */
    public double width(String text) {
        return Typefaces.width(text, this);
    }

    /** Breaks a text into lines no wider than a limit: between words where it can, and at its own line ends. */
    public List<String> wrap(String text, double limit) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.strip().lines().toList()) {
            String rest = paragraph.strip();
            while (width(rest) > limit) {
                int end = rest.offsetByCodePoints(0, 1);
                while (end < rest.length() && width(rest.substring(0, rest.offsetByCodePoints(end, 1))) <= limit) {
                    end = rest.offsetByCodePoints(end, 1);
                }
                int space = rest.lastIndexOf(' ', end);
                lines.add(rest.substring(0, space > 0 ? space : end));
                rest = rest.substring(space > 0 ? space : end).strip();
            }
            lines.add(rest);
        }
        return lines;
    }

    /** Returns a text on one line, cut short with an ellipsis if it would be wider than a limit. */
    public String shorten(String text, double limit) {
        String line = SPACES.matcher(text.strip()).replaceAll(" ");
        if (width(line) <= limit) {
            return line;
        }
        int end = 0;
        while (end < line.length() && width(line.substring(0, line.offsetByCodePoints(end, 1)) + "…") <= limit) {
            end = line.offsetByCodePoints(end, 1);
        }
        return line.substring(0, end).stripTrailing() + "…";
    }
}
