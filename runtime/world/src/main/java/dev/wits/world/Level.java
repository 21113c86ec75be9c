package dev.wits.world;

import dev.wits.level.BundleLevelFiles;
import dev.wits.level.LevelReader;
import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.schema.Problem;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A grid of one-metre cells, with its costs, doors, links and markers. Whole coordinates are the centres of cells, from
 * (0, 0) at the top left. A level never changes, so any number of kits can share it.
 */
public final class Level {
    /** No walls and no edges. */
    public static final Level OPEN = new Level(new GridLevelData(0, 0), List.of());

    final LevelData plan;
    final List<Scenario.Placement> markers;

    /** Says what a game's own level is like. */
    @FunctionalInterface
    public interface Terrain {
        /** Returns what a metre costs in a cell: 1 for plain ground, up to 1,000, or infinity for a wall. */
        double cost(int x, int y);
    }

    private Level(LevelData plan, List<Scenario.Placement> markers) {
        this.plan = plan;
        this.markers = markers;
    }

    /**
     * Reads a Moving AI map, or a Tiled map in XML or JSON.
     *
     * @throws LoadException if it, or a file that it names, is missing or broken
     */
    public static Level read(Path file) {
        return new Level(read(file, LevelReader.DISK, new Source(file.toString(), "").at(0)::error), List.of());
    }

    /**
     * Returns a scenario's level, from the disk or from its bundle, with the scenario's markers. It is open if the
     * scenario names none.
     *
     * @throws LoadException if a file is missing or broken
     */
    public static Level of(Scenario scenario) {
        LevelReader.Shelf shelf = new BundleLevelFiles(scenario::bundled);
        return new Level(
                scenario.level().map(file -> read(file, shelf, scenario::error)).orElse(OPEN.plan), scenario.markers());
    }

    /**
     * Makes a level from a game's own data, which it asks once for each cell.
     *
     * @throws IllegalArgumentException if a side is not from 1 to 2,048 cells, or a cost is out of range
     */
    public static Level of(int width, int height, Terrain terrain) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LevelData.MAX_SIDE) {
            throw new IllegalArgumentException("A level has from 1 to " + LevelData.MAX_SIDE + " cells each way");
        }
        GridLevelData plan = new GridLevelData(width, height);
        for (int cell = 0; cell < width * height; cell++) {
            double cost = terrain.cost(cell % width, cell / width);
            if (cost != LevelData.WALL && !(cost >= 1 && cost <= LevelData.MAX_COST)) {
                throw new IllegalArgumentException("The cell at " + cell % width + ", " + cell / width + " costs "
                        + cost + "; give from 1 to " + LevelData.MAX_COST + ", or infinity for a wall");
            }
            plan.costs()[cell] = (float) cost;
        }
        return new Level(plan, List.of());
    }

    private static LevelData read(Path file, LevelReader.Shelf shelf, Function<String, Problem> blame) {
        try {
            LevelData plan = LevelReader.read(file, shelf);
            for (Problem warning : plan.warnings()) {
                System.getLogger("dev.wits.load").log(System.Logger.Level.WARNING, warning.toString());
            }
            return plan;
        } catch (IOException unreadable) {
            throw new LoadException(List.of(blame.apply(String.valueOf(unreadable.getMessage()))));
        } catch (LevelException bad) {
            throw new LoadException(List.of(bad.finding()));
        }
    }

    /**
     * Returns what in its file could not be read exactly, or is probably a mistake, such as having no walls. Reading it
     * has also sent them to the {@link System.Logger} "dev.wits.load".
     */
    public List<Problem> warnings() {
        return List.copyOf(plan.warnings());
    }

    /** Returns its number of columns, which is 0 if it is open. */
    public int width() {
        return plan.width();
    }

    /** Returns its number of rows, which is 0 if it is open. */
    public int height() {
        return plan.height();
    }
}
