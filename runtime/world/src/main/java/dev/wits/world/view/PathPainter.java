package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.ground.GridGround;
import dev.wits.world.ground.Ground;
import dev.wits.world.mesh.Corner;
import dev.wits.world.move.PathFollower;
import dev.wits.world.move.PathService;
import dev.wits.world.path.Clusters;
import dev.wits.world.spatial.TrackedBody;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws paths, and the areas and the navmesh once something has planned over them. */
final class PathPainter {
    /** More cells than this have more areas and polygons than a frame can carry. */
    private static final int LARGEST = 256 * 256;

    private static final int[] AREA_COLORS = {0x58A6FF, 0x56D364, 0xE3C441, 0xB392F0, 0xF8665E, 0x39C5CF, 0xF778BA};

    private final NavGrid grid;
    private final PathService pathService;
    private final Ground ground;
    private @Nullable Clusters drawn;
    private List<CellRectangle> areaBlocks = List.of();

    PathPainter(NavGrid grid, Ground ground, PathService pathService) {
        this.ground = ground;
        this.grid = grid;
        this.pathService = pathService;
    }

    void drawGraphs(SpotShapes pen) {
        if (ground instanceof GridGround cells && grid.cellCount() <= LARGEST) {
            cells.narrowest().latestAreas().ifPresent(areas -> drawAreas(areas, pen.layer("Areas")));
            cells.narrowest()
                    .navmeshInUse()
                    .ifPresent(
                            mesh -> mesh.tiles().forEachPolygon(corners -> drawPolygon(corners, pen.layer("Navmesh"))));
        }
    }

    private void drawAreas(Clusters areas, SpotShapes pen) {
        if (!areas.equals(drawn)) {
            drawn = areas;
            areaBlocks = CellRectangle.covering(grid, cell -> Math.max(0, areas.of(cell) + 1));
        }
        areaBlocks.forEach(block ->
                pen.fill(block, Colors.faded(AREA_COLORS[block.kind() % AREA_COLORS.length], 0.14)));
    }

    private static void drawPolygon(double[] corners, SpotShapes pen) {
        pen.shapes().polygon(corners, Colors.faded(Colors.MESH, 0.08));
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            pen.shapes()
                    .line(corners[i], corners[i + 1], corners[next], corners[next + 1], Colors.faded(Colors.MESH, 0.2));
        }
    }

    void drawWalk(TrackedBody tracked, SpotShapes pen) {
        for (PathFollower follower : pathService.walks) {
            if (follower.tracked().equals(tracked)) {
                pen.layer("Areas");
                follower.corridor().forEach(centre -> pen.dot(grid.centreOf(centre), 0.35, Colors.of(tracked, 0.4)));
                Stream<Spot> corners = follower.corners().stream().map(Corner::at);
                pen.layer("Paths")
                        .lines(Stream.concat(Stream.of(tracked.spot()), corners).toList(), Colors.of(tracked, 0.8));
            }
        }
    }
}
