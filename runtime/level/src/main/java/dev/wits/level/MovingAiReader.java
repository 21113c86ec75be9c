package dev.wits.level;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the header and the rows in a level's text. */
final class MovingAiReader {
    private static final String HEADER = "a level starts with four lines: type octile, height N, width N, map";

    private final Source source;
    private final String text;
    private int lineStart;
    private int nextStart;

    MovingAiReader(Source source) {
        this.source = source;
        this.text = source.text();
    }

    MovingAiMap read() throws LevelException {
        MovingAiMap.Side width = null;
        MovingAiMap.Side height = null;
        for (String line = nextLine(); !line.strip().equalsIgnoreCase("map"); line = nextLine()) {
            String word = line.strip().split("\\s", 2)[0];
            switch (word.toLowerCase(Locale.ROOT)) {
                case "type" -> {}
                case "width" -> width = side(line, word);
                case "height" -> height = side(line, word);
                case "" -> throw fault(0, "the file ends before the line \"map\"; " + HEADER);
                default -> throw fault(line.indexOf(word), "this line does not belong in the header; " + HEADER);
            }
        }
        if (width == null || height == null) {
            throw fault(0, "the header gives no " + (height == null ? "height" : "width") + "; " + HEADER);
        }
        return new MovingAiMap(text, width, height, rowStarts(width.cells(), height.cells()));
    }

    private MovingAiMap.Side side(String line, String word) throws LevelException {
        String number = line.strip().substring(word.length()).strip();
        int column = line.length() - number.length();
        int cells = number.matches("[0-9]{1,9}") ? Integer.parseInt(number) : 0;
        if (cells < 1 || cells > LevelData.MAX_SIDE) {
            throw fault(
                    column,
                    "the " + word + " is \"" + number + "\"; give a whole number of cells from 1 to "
                            + LevelData.MAX_SIDE);
        }
        return new MovingAiMap.Side(cells, lineStart + column, lineStart + line.length());
    }

    private List<Integer> rowStarts(int width, int height) throws LevelException {
        List<Integer> starts = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            String row = nextLine();
            if (row.isEmpty()) {
                throw fault(0, "the map ends after " + y + " of its " + height + " rows; add rows, or mend the height");
            }
            check(row, width);
            starts.add(lineStart);
        }
        if (!nextLine().isEmpty()) {
            throw fault(0, "this row is beyond the height of " + height + "; remove it, or mend the height");
        }
        return starts;
    }

    private void check(String row, int width) throws LevelException {
        int cells = Math.min(width, row.length());
        for (int x = 0; x < cells; x++) {
            int letter = row.codePointAt(x);
            if (MovingAiMap.OPEN.indexOf(letter) < 0 && MovingAiMap.WALLS.indexOf(letter) < 0) {
                String shown = Character.isISOControl(letter)
                        ? String.format(Locale.ROOT, "U+%04X", letter)
                        : Character.toString(letter);
                throw fault(x, "\"" + shown + "\" is no kind of cell; write . for open ground and @ for a wall");
            }
        }
        if (row.length() != width) {
            throw fault(
                    cells, "this row has " + row.length() + " cells, but the width is " + width + "; make them agree");
        }
    }

    /** Returns the next line that is not blank, or an empty one at the end of the file. */
    private String nextLine() {
        while (nextStart < text.length()) {
            lineStart = nextStart;
            int end = lineStart;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            nextStart = end + (text.startsWith("\r\n", end) ? 2 : 1);
            String line = text.substring(lineStart, end).stripTrailing();
            if (!line.isEmpty()) {
                return line;
            }
        }
        return "";
    }

    private LevelException fault(int column, String message) {
        return new LevelException(source.at(lineStart + column), message);
    }
}
