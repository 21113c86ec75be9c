package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.level.model.LevelData;
import dev.wits.workspace.scenario.CellRange;
import dev.wits.workspace.scenario.LevelCell;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The cells that one drag of a painting tool has covered. The file is edited only once it ends. */
final class Stroke {
    private final Tool tool;
    private final LevelCell start;
    private final Set<LevelCell> trail = new LinkedHashSet<>();
    private LevelCell end;
    private boolean solid;

    Stroke(Tool tool, LevelCell start) {
        this.tool = tool;
        this.start = start;
        this.end = start;
        trail.add(start);
    }

    /** Goes on to a cell. While it is solid, it covers all between that and its start, in place of its trail. */
    void reach(LevelCell cell, boolean isSolid) {
        trail.addAll(end.lineTo(cell));
        end = cell;
        solid = isSolid;
    }

    boolean builds() {
        return tool != Tool.ERASE;
    }

    List<CellRange> blocks() {
        if (solid) {
            return List.of(CellRange.between(start, end));
        }
        return tool == Tool.RECTANGLE
                ? CellRange.between(start, end).edges()
                : trail.stream().map(CellRange::of).toList();
    }

    void paint(Brush brush, LevelData level) {
        for (CellRange block : blocks()) {
            block.on(level)
                    .map(part -> MapBackground.boxOf(part.left(), part.top(), part.right(), part.bottom()))
                    .ifPresent(box -> brush.fill(box, 0, builds() ? Tone.FAINT : Tone.SELECTION));
        }
    }
}
