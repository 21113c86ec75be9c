package dev.wits.workspace.scenario;

import dev.wits.schema.xml.Document;
import java.util.stream.IntStream;

/** A level in the Moving AI map format, read in place: it knows where in its file's text each cell stands. */
public final class Level {
    /** The most cells that a level has each way. */
    public static final int MAX_SIDE = 2048;

    /** The letters of open ground and of walls. The first of each is the one that the editor writes. */
    static final String OPEN = ".GS";

    static final String WALLS = "@OTW";

    private final String text;
    private final Side width;
    private final Side height;
    private final int[] rowStarts;

    /** The width or the height, and the stretch of the header that gives it. */
    record Side(int cells, int start, int end) {}

    Level(String text, Side width, Side height, int[] rowStarts) {
        this.text = text;
        this.width = width;
        this.height = height;
        this.rowStarts = rowStarts;
    }

    /** Reads a file, and accepts just what the sandbox does. */
    public static Level read(Document file) throws BadLevel {
        return new LevelReader(file.source()).read();
    }

    public int width() {
        return width.cells();
    }

    public int height() {
        return height.cells();
    }

    /** Everything off the map is wall. */
    public boolean isWall(int x, int y) {
        return x < 0 || y < 0 || x >= width() || y >= height() || isWall(text.charAt(offsetOf(x, y)));
    }

    static boolean isWall(char letter) {
        return WALLS.indexOf(letter) >= 0;
    }

    /** Returns whether all its outermost cells are walls. */
    public boolean isWalledIn() {
        return IntStream.range(0, width()).allMatch(x -> isWall(x, 0) && isWall(x, height() - 1))
                && IntStream.range(0, height()).allMatch(y -> isWall(0, y) && isWall(width() - 1, y));
    }

    int offsetOf(int x, int y) {
        return rowStarts[y] + x;
    }

    Side writtenWidth() {
        return width;
    }

    Side writtenHeight() {
        return height;
    }
}
