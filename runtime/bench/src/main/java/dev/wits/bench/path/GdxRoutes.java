package dev.wits.bench.path;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.wits.level.model.LevelData;
import dev.wits.world.body.Spot;
import dev.wits.world.path.BenchmarkRoute;
import java.util.Arrays;

/** The {@link RouteWorkload} in gdx-ai, over a graph whose connections are all made beforehand. */
public final class GdxRoutes extends RouteWorkload {
    private static final double DIAGONAL = Math.sqrt(2);

    public GdxRoutes(int rows) {
        super(rows, Rows.ALL, level -> new Grid(level)::length);
    }

    private static final class Cell {
        final int x;
        final int y;
        final Array<Connection<Cell>> exits = new Array<>(8);

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private record Step(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    private static final class Grid implements IndexedGraph<Cell> {
        private final int width;
        private final Cell[] cells;
        private final IndexedAStarPathFinder<Cell> finder;
        private final GraphPath<Connection<Cell>> path = new DefaultGraphPath<>();

        Grid(LevelData level) {
            width = level.width();
            cells = new Cell[width * level.height()];
            Arrays.setAll(cells, index -> new Cell(index % width, index / width));
            Arrays.stream(cells).forEach(cell -> connect(cell, level));
            finder = new IndexedAStarPathFinder<>(this);
        }

        private void connect(Cell cell, LevelData level) {
            for (int y = cell.y - 1; y <= cell.y + 1; y++) {
                for (int x = cell.x - 1; x <= cell.x + 1; x++) {
                    if ((x != cell.x || y != cell.y)
                            && !level.isWall(x, y)
                            && !level.isWall(x, cell.y)
                            && !level.isWall(cell.x, y)) {
                        Cell next = cells[y * width + x];
                        cell.exits.add(new Step(cell, next, (float) octile(cell, next)));
                    }
                }
            }
        }

        double length(BenchmarkRoute trip) {
            path.clear();
            finder.searchConnectionPath(
                    cellAt(trip.from()), cellAt(trip.to()), (from, to) -> (float) octile(from, to), path);
            double length = 0;
            for (int i = 0; i < path.getCount(); i++) {
                length += octile(path.get(i).getFromNode(), path.get(i).getToNode());
            }
            return length;
        }

        private Cell cellAt(Spot spot) {
            return cells[(int) (spot.y() * width + spot.x())];
        }

        private static double octile(Cell from, Cell to) {
            int across = Math.abs(from.x - to.x);
            int down = Math.abs(from.y - to.y);
            return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
        }

        @Override
        public Array<Connection<Cell>> getConnections(Cell from) {
            return from.exits;
        }

        @Override
        public int getIndex(Cell cell) {
            return cell.y * width + cell.x;
        }

        @Override
        public int getNodeCount() {
            return cells.length;
        }
    }
}
