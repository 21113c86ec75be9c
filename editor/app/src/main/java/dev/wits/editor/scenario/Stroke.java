package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scenario.Ground;
import dev.wits.level.FloorPlan;
import dev.wits.workspace.scenario.Block;
import dev.wits.workspace.scenario.Cell;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The cells that one drag of a painting tool has covered. The file is edited only once it ends. */
final class Stroke {
    private final Tool tool;
    private final Cell start;
    private final Set<Cell> trail = new LinkedHashSet<>();
    private Cell end;
    private boolean solid;

    Stroke(Tool tool, Cell start) {
        this.tool = tool;
        this.start = start;
        this.end = start;
        trail.add(start);
    }

    /** Goes on to a cell. While it is solid, it covers all between that and its start, in place of its trail. */
    void reach(Cell cell, boolean isSolid) {
        trail.addAll(end.lineTo(cell));
        end = cell;
        solid = isSolid;
    }

    boolean builds() {
        return tool != Tool.ERASE;
    }

    List<Block> blocks() {
        if (solid) {
            return List.of(Block.between(start, end));
        }
        return tool == Tool.RECTANGLE
                ? Block.between(start, end).edges()
                : trail.stream().map(Block::of).toList();
    }

    void paint(Brush brush, FloorPlan level) {
        for (Block block : blocks()) {
            block.on(level)
                    .map(part -> Ground.boxOf(part.left(), part.top(), part.right(), part.bottom()))
                    .ifPresent(box -> brush.fill(box, 0, builds() ? Tone.FAINT : Tone.SELECTION));
        }
    }
}
