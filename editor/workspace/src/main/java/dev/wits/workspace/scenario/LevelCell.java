package dev.wits.workspace.scenario;

import java.util.ArrayList;
import java.util.List;

/** One square metre of a level, by its column and row from the top left. Those are also the X and Y of its centre. */
public record LevelCell(int x, int y) {
    /** Returns the cell that holds a point, given in metres. */
    public static LevelCell at(double x, double y) {
        return new LevelCell((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5));
    }

    /** Returns the cells from this one to another. None meet only at a corner, since nobody can walk through one. */
    public List<LevelCell> lineTo(LevelCell end) {
        long across = Math.abs(end.x - x);
        long down = Math.abs(end.y - y);
        List<LevelCell> line = new ArrayList<>(List.of(this));
        int columns = 0;
        int rows = 0;
        while (columns < across || rows < down) {
            if ((2L * columns + 1) * down < (2L * rows + 1) * across) {
                columns++;
            } else {
                rows++;
            }
            line.add(new LevelCell(x + columns * Integer.signum(end.x - x), y + rows * Integer.signum(end.y - y)));
        }
        return line;
    }
}
