package dev.wits.diagram;

/** Measures text in the fonts of whoever paints it. */
@FunctionalInterface
public interface Ruler {
    /** The kinds of text in a diagram. */
    enum Face {
        TITLE,
        DETAIL,
        CODE
    }

    double width(String text, Face face);

    /** Returns a text on one line, cut short with an ellipsis if it would be wider than a limit. */
    default String shorten(String text, Face face, double limit) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (width(line, face) <= limit) {
            return line;
        }
        int end = 0;
        while (end < line.length() && width(line.substring(0, line.offsetByCodePoints(end, 1)) + "…", face) <= limit) {
            end = line.offsetByCodePoints(end, 1);
        }
        return line.substring(0, end).stripTrailing() + "…";
    }
}
