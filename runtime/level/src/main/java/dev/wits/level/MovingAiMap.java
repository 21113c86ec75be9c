package dev.wits.level;

import dev.wits.schema.text.Source;

/** A level in the Moving AI map format, read in place: it knows where in its file's text each cell stands. */
public final class MovingAiMap implements FloorPlan {
    /** The letters of open ground and of walls. The first of each is the one that the editor writes. */
    public static final String OPEN = ".GS";

    public static final String WALLS = "@OTW";

    private final String text;
    private final Side width;
    private final Side height;
    private final int[] rowStarts;

    /** The width or the height, and the stretch of the header that gives it. */
    public record Side(int cells, int start, int end) {}

    MovingAiMap(String text, Side width, Side height, int[] rowStarts) {
        this.text = text;
        this.width = width;
        this.height = height;
        this.rowStarts = rowStarts;
    }

    public static MovingAiMap read(Source source) throws BadLevel {
        return new MovingAiReader(source).read();
    }

    @Override
    public int width() {
        return width.cells();
    }

    @Override
    public int height() {
        return height.cells();
    }

    @Override
    public double cost(int x, int y) {
        return isWall(text.charAt(offsetOf(x, y))) ? WALL : 1;
    }

    public static boolean isWall(char letter) {
        return WALLS.indexOf(letter) >= 0;
    }

    public int offsetOf(int x, int y) {
        return rowStarts[y] + x;
    }

    public Side writtenWidth() {
        return width;
    }

    public Side writtenHeight() {
        return height;
    }
}
