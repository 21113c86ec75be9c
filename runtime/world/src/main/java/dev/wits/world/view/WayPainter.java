package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import dev.wits.world.move.Navigator;
import dev.wits.world.move.Walk;
import dev.wits.world.path.Areas;
import dev.wits.world.path.Corner;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws paths, and the areas and the navmesh once something has planned over them. */
final class WayPainter {
    /** More cells than this have more areas and polygons than a frame can carry. */
    private static final int LARGEST = 256 * 256;

    private static final int[] AREA_COLORS = {0x58A6FF, 0x56D364, 0xE3C441, 0xB392F0, 0xF8665E, 0x39C5CF, 0xF778BA};

    private final Ground ground;
    private final Navigator navigator;
    private @Nullable Areas drawn;
    private List<Block> areaBlocks = List.of();

    WayPainter(Ground ground, Navigator navigator) {
        this.ground = ground;
        this.navigator = navigator;
    }

    void drawGraphs(Pen pen) {
        if (ground.cellCount() <= LARGEST) {
            navigator.paths.latestAreas().ifPresent(areas -> drawAreas(areas, pen.layer("Areas")));
            navigator
                    .navmeshInUse()
                    .ifPresent(
                            mesh -> mesh.tiles().forEachPolygon(corners -> drawPolygon(corners, pen.layer("Navmesh"))));
        }
    }

    private void drawAreas(Areas areas, Pen pen) {
        if (!areas.equals(drawn)) {
            drawn = areas;
            areaBlocks = Block.covering(ground, cell -> Math.max(0, areas.of(cell) + 1));
        }
        areaBlocks.forEach(block ->
                pen.fill(block, Colors.faded(AREA_COLORS[block.kind() % AREA_COLORS.length], 0.14)));
    }

    private static void drawPolygon(double[] corners, Pen pen) {
        pen.shapes().polygon(corners, Colors.faded(Colors.MESH, 0.08));
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            pen.shapes()
                    .line(corners[i], corners[i + 1], corners[next], corners[next + 1], Colors.faded(Colors.MESH, 0.2));
        }
    }

    void drawWalks(Pen pen) {
        for (Walk walk : navigator.walks) {
            Pawn pawn = walk.pawn();
            pen.layer("Areas");
            walk.corridor().forEach(centre -> pen.dot(ground.centreOf(centre), 0.35, Colors.of(pawn, 0.4)));
            Stream<Spot> corners = walk.corners().stream().map(Corner::at);
            pen.layer("Paths")
                    .lines(Stream.concat(Stream.of(pawn.spot()), corners).toList(), Colors.of(pawn, 0.5));
        }
    }
}
