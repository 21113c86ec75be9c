package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Barrier;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import java.util.List;

/** Draws the level. */
final class GroundPainter {
    /** Room round the level, in metres, for the labels of those at its edge. */
    private static final double RIM = 1;

    private static final double OPEN_VIEW_STEP = 10;

    private final Ground ground;
    private List<Block> walls = List.of();
    private List<Block> costs = List.of();
    private int version = -1;
    private double openReach = OPEN_VIEW_STEP;

    GroundPainter(Ground ground) {
        this.ground = ground;
    }

    void drawFloor(List<Pawn> pawns, Pen pen) {
        Shapes shapes = pen.layer("").shapes();
        if (!ground.hasEdges()) {
            // The view of an open world only grows, and by steps: one that tracked the bodies would hide their
            // movement.
            for (Pawn pawn : pawns) {
                double reach = Math.max(Math.abs(pawn.x()), Math.abs(pawn.y())) + 2;
                openReach = Math.max(openReach, Math.ceil(reach / OPEN_VIEW_STEP) * OPEN_VIEW_STEP);
            }
            shapes.bounds(-openReach, -openReach, 2 * openReach, 2 * openReach);
            shapes.rectangle(-openReach, -openReach, 2 * openReach, 2 * openReach, Colors.GROUND);
            return;
        }
        if (version != ground.version()) {
            version = ground.version();
            walls = Block.covering(ground, cell -> ground.isWall(cell) ? 1 : 0);
            costs = Block.covering(ground, cell -> (int) Math.ceil(ground.costOf(cell) - 1));
        }
        shapes.bounds(-0.5 - RIM, -0.5 - RIM, ground.width() + 2 * RIM, ground.height() + 2 * RIM);
        shapes.rectangle(-0.5, -0.5, ground.width(), ground.height(), Colors.GROUND);
        pen.layer("Costs");
        costs.forEach(patch -> pen.fill(patch, Colors.faded(Colors.COST, Math.min(0.5, 0.1 + 0.02 * patch.kind()))));
    }

    void drawWalls(Pen pen) {
        pen.layer("");
        walls.forEach(wall -> pen.fill(wall, Colors.WALL));
        for (Barrier barrier : ground.barriers().values()) {
            int color = !barrier.isDoor()
                    ? Colors.CRATE
                    : barrier.closed() ? Colors.LOCKED : Colors.faded(Colors.OPEN, 0.25);
            barrier.cells().forEach(cell -> pen.fill(new Block(ground.xOf(cell), ground.yOf(cell), 1, 1, 1), color));
        }
        pen.layer("Links");
        for (Link link : ground.links().all()) {
            int color = Colors.faded(Colors.LINK, ground.links().open().contains(link) ? 0.8 : 0.2);
            pen.ring(ground.centreOf(link.from()), link.teleports() ? 0.5 : 0.2, color);
            pen.arrow(ground.centreOf(link.from()), ground.centreOf(link.to()), color);
        }
        pen.layer("Markers");
        ground.markers().all().forEach((name, spots) -> {
            spots.forEach(spot -> pen.ring(spot, 0.2, Colors.MARKER));
            if (spots.size() == 1) {
                pen.label(spots.get(0), 0.7, name, Colors.MARKER);
            }
        });
    }
}
