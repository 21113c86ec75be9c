package dev.wits.diagram.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Measures text. */
@FunctionalInterface
public interface TextMeasurer {
    /** Measures in the bundled fonts, on any thread. */
    TextMeasurer BUNDLED = Typefaces::width;

    Pattern SPACES = Pattern.compile("\\s{2,}|[^\\S ]");

    double width(String text, TextStyle face);

    /** Breaks a text into lines no wider than a limit: between words where it can, and at its own line ends. */
    default List<String> wrap(String text, TextStyle face, double limit) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.strip().lines().toList()) {
            String rest = paragraph.strip();
            while (width(rest, face) > limit) {
                int end = rest.offsetByCodePoints(0, 1);
                while (end < rest.length()
                        && width(rest.substring(0, rest.offsetByCodePoints(end, 1)), face) <= limit) {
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
    default String shorten(String text, TextStyle face, double limit) {
        String line = SPACES.matcher(text.strip()).replaceAll(" ");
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
