package dev.wits.workspace.scenario;

import dev.wits.level.model.LevelData;
import java.util.List;
import java.util.Optional;

/** A rectangle of cells, which takes in all four of its edges. */
public record CellRange(int left, int top, int right, int bottom) {
    public static CellRange of(LevelCell cell) {
        return between(cell, cell);
    }

    /** Returns the block that has two cells as opposite corners. */
    public static CellRange between(LevelCell one, LevelCell other) {
        return new CellRange(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(one.x(), other.x()),
                Math.max(one.y(), other.y()));
    }

    /** Returns its outermost cells, as four blocks. */
    public List<CellRange> edges() {
        return List.of(
                new CellRange(left, top, right, top),
                new CellRange(left, bottom, right, bottom),
                new CellRange(left, top, left, bottom),
                new CellRange(right, top, right, bottom));
    }

    /** Returns the part of it that lies on a level, if any does. */
    public Optional<CellRange> on(LevelData level) {
        CellRange part = new CellRange(
                Math.max(left, 0),
                Math.max(top, 0),
                Math.min(right, level.width() - 1),
                Math.min(bottom, level.height() - 1));
        return part.left <= part.right && part.top <= part.bottom ? Optional.of(part) : Optional.empty();
    }
}
