package dev.wits.level;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Source;
import java.util.List;

/** A level in the Moving AI map format, read in place: it knows where in its file's text each cell stands. */
public record MovingAiMap(String text, Side writtenWidth, Side writtenHeight, List<Integer> rowStarts)
        implements LevelData {
    /** The letters of open ground and of walls. The first of each is the one that the editor writes. */
    public static final String OPEN = ".GS";

    public static final String WALLS = "@OTW";

    /** The width or the height, and the stretch of the header that gives it. */
    public record Side(int cells, int start, int end) {}

    public static MovingAiMap read(Source source) throws LevelException {
        return new MovingAiReader(source).read();
    }

    @Override
    public int width() {
        return writtenWidth.cells();
    }

    @Override
    public int height() {
        return writtenHeight.cells();
    }

    @Override
    public double cost(int x, int y) {
        return isWall(text.charAt(offsetOf(x, y))) ? WALL : 1;
    }

    public static boolean isWall(char letter) {
        return WALLS.indexOf(letter) >= 0;
    }

    public int offsetOf(int x, int y) {
        return rowStarts.get(y) + x;
    }
}
