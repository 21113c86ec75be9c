package dev.wits.world.level;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Reads the Moving AI map format: {@code type}, {@code height} and {@code width} lines, {@code map}, and the rows. */
public final class LevelReader {
    /** The most cells that a level has each way. */
    public static final int MAX_SIDE = 2048;

    private static final String OPEN = ".GS";
    private static final String WALLS = "@OTW";
    private static final String HEADER = "a level starts with four lines: type octile, height N, width N, map";

    private final List<String> lines;
    private int lineNumber;
    private int width;
    private int height;

    private LevelReader(String text) {
        this.lines = text.lines().toList();
    }

    public static Level read(byte[] bytes) throws BadLevel {
        LevelReader reader = new LevelReader(textOf(bytes));
        reader.readHeader();
        return reader.readRows();
    }

    static String textOf(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** A level starts with a plain letter or a byte-order mark, so its first two bytes tell UTF-16 from UTF-8. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == 0 || bytes[0] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes.length >= 2 && (bytes[1] == 0 || bytes[0] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    private void readHeader() throws BadLevel {
        for (String line = nextLine(); !"map".equalsIgnoreCase(line.strip()); line = nextLine()) {
            String word = line.strip().split("\\s", 2)[0];
            switch (word.toLowerCase(Locale.ROOT)) {
                case "type" -> {}
                case "height" -> height = readSide(line, word);
                case "width" -> width = readSide(line, word);
                case "" -> throw problem(0, "the file ends before the line \"map\"; " + HEADER);
                default -> throw problem(line.indexOf(word), "this line does not belong in the header; " + HEADER);
            }
        }
        if (height == 0 || width == 0) {
            throw problem(0, "the header gives no " + (height == 0 ? "height" : "width") + "; " + HEADER);
        }
    }

    private int readSide(String line, String word) throws BadLevel {
        String number = line.strip().substring(word.length()).strip();
        int side = number.matches("[0-9]{1,9}") ? Integer.parseInt(number) : 0;
        if (side < 1 || side > MAX_SIDE) {
            throw problem(
                    line.length() - number.length(),
                    "the " + word + " is \"" + number + "\"; give a whole number of cells from 1 to " + MAX_SIDE);
        }
        return side;
    }

    private Level readRows() throws BadLevel {
        BitSet walls = new BitSet(width * height);
        for (int y = 0; y < height; y++) {
            String row = nextLine();
            if (row.isEmpty()) {
                throw problem(
                        0, "the map ends after " + y + " of its " + height + " rows; add rows, or mend the height");
            }
            for (int x = 0; x < Math.min(width, row.length()); x++) {
                walls.set(y * width + x, isWall(row, x));
            }
            if (row.length() != width) {
                throw problem(
                        Math.min(width, row.length()),
                        "this row has " + row.length() + " cells, but the width is " + width + "; make them agree");
            }
        }
        if (!nextLine().isEmpty()) {
            throw problem(0, "this row is beyond the height of " + height + "; remove it, or mend the height");
        }
        return new Level(width, height, walls);
    }

    private boolean isWall(String row, int x) throws BadLevel {
        int cell = row.codePointAt(x);
        if (OPEN.indexOf(cell) < 0 && WALLS.indexOf(cell) < 0) {
            String shown = Character.isISOControl(cell) ? "U+%04X".formatted(cell) : Character.toString(cell);
            throw problem(x, "\"" + shown + "\" is no kind of cell; write . for open ground and @ for a wall");
        }
        return WALLS.indexOf(cell) >= 0;
    }

    /** Returns the next line that is not blank, or an empty one at the end of the file. */
    private String nextLine() {
        while (lineNumber < lines.size()) {
            String line = lines.get(lineNumber++).stripTrailing();
            if (!line.isEmpty()) {
                return line;
            }
        }
        return "";
    }

    private BadLevel problem(int offset, String message) {
        return new BadLevel(Math.max(1, lineNumber), offset + 1, message);
    }
}
