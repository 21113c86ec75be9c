package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.grid.Barrier;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.spatial.TrackedBody;
import java.util.List;

/** Draws the level. */
final class GridPainter {
    /** Room round the level, in metres, for the labels of those at its edge. */
    private static final double RIM = 1;

    private static final double OPEN_VIEW_STEP = 10;

    private final NavGrid grid;
    private List<CellRectangle> walls = List.of();
    private List<CellRectangle> costs = List.of();
    private int version = -1;
    private double openReach = OPEN_VIEW_STEP;

    GridPainter(NavGrid grid) {
        this.grid = grid;
    }

    void drawFloor(List<TrackedBody> pawns, SpotShapes pen) {
        Shapes shapes = pen.layer("").shapes();
        if (!grid.hasEdges()) {
            // The view of an open world only grows, and by steps: one that tracked the bodies would hide their
            // movement.
            for (TrackedBody tracked : pawns) {
                double reach = Math.max(Math.abs(tracked.x()), Math.abs(tracked.y())) + 2;
                openReach = Math.max(openReach, Math.ceil(reach / OPEN_VIEW_STEP) * OPEN_VIEW_STEP);
            }
            shapes.bounds(-openReach, -openReach, 2 * openReach, 2 * openReach);
            shapes.rectangle(-openReach, -openReach, 2 * openReach, 2 * openReach, Colors.GROUND);
            return;
        }
        if (version != grid.version()) {
            version = grid.version();
            walls = CellRectangle.covering(grid, cell -> grid.isWall(cell) ? 1 : 0);
            costs = CellRectangle.covering(grid, cell -> (int) Math.ceil(grid.costOf(cell) - 1));
        }
        shapes.bounds(-0.5 - RIM, -0.5 - RIM, grid.width() + 2 * RIM, grid.height() + 2 * RIM);
        shapes.rectangle(-0.5, -0.5, grid.width(), grid.height(), Colors.GROUND);
        pen.layer("Costs");
        costs.forEach(patch -> pen.fill(patch, Colors.faded(Colors.COST, Math.min(0.5, 0.1 + 0.02 * patch.kind()))));
    }

    void drawWalls(SpotShapes pen) {
        pen.layer("");
        walls.forEach(wall -> pen.fill(wall, Colors.WALL));
        for (Barrier barrier : grid.barriers().values()) {
            int color = Colors.ofBarrier(barrier.isDoor(), barrier.closed());
            barrier.cells()
                    .forEach(cell -> pen.fill(new CellRectangle(grid.xOf(cell), grid.yOf(cell), 1, 1, 1), color));
        }
        pen.layer("Links");
        for (GridLink link : grid.links().all()) {
            int color = Colors.faded(Colors.LINK, grid.links().open().contains(link) ? 0.8 : 0.2);
            pen.ring(grid.centreOf(link.from()), link.teleports() ? 0.5 : 0.2, color);
            pen.arrow(grid.centreOf(link.from()), grid.centreOf(link.to()), color);
        }
    }
}
