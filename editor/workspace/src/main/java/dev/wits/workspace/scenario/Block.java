package dev.wits.workspace.scenario;

import dev.wits.level.FloorPlan;
import java.util.List;
import java.util.Optional;

/** A rectangle of cells, which takes in all four of its edges. */
public record Block(int left, int top, int right, int bottom) {
    public static Block of(Cell cell) {
        return between(cell, cell);
    }

    /** Returns the block that has two cells as opposite corners. */
    public static Block between(Cell one, Cell other) {
        return new Block(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(one.x(), other.x()),
                Math.max(one.y(), other.y()));
    }

    /** Returns its outermost cells, as four blocks. */
    public List<Block> edges() {
        return List.of(
                new Block(left, top, right, top),
                new Block(left, bottom, right, bottom),
                new Block(left, top, left, bottom),
                new Block(right, top, right, bottom));
    }

    /** Returns the part of it that lies on a level, if any does. */
    public Optional<Block> on(FloorPlan level) {
        Block part = new Block(
                Math.max(left, 0),
                Math.max(top, 0),
                Math.min(right, level.width() - 1),
                Math.min(bottom, level.height() - 1));
        return part.left <= part.right && part.top <= part.bottom ? Optional.of(part) : Optional.empty();
    }
}
