package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.Layer;
import java.util.ArrayList;
import java.util.List;

/** Draws a mesh level storey by storey, with its navmesh and obstacles. It works out the plans when first asked to. */
final class MeshPainter {
    /** How many floors, and how many walls, a frame can carry. */
    private static final int MOST_FIGURES = 24_000;

    /** Room round the level, in metres, for the labels of those at its edge. */
    private static final double RIM = 1;

    private final MeshWorld mesh;
    private final List<Storey> storeys;
    private final List<Plan> plans = new ArrayList<>();
    private final NavmeshPainter navmesh;

    private record Plan(Storey storey, List<Floor> floors, List<FloorPlan.Wall> walls) {}

    @SuppressWarnings("ArrayRecordComponent") // Shapes takes an array.
    private record Floor(double[] outline, int color) {}

    MeshPainter(MeshWorld mesh) {
        this.mesh = mesh;
        // The storeys are those of the level as it was baked, so that shutting a door does not number them anew.
        Layer baked = mesh.level().layers().get(0);
        Islets islets = new Islets(baked);
        FloorIndex index = new FloorIndex(islets.mainland);
        var triangles = mesh.level().triangles();
        storeys = Storey.divide(
                index, triangles.least(2), triangles.most(2), baked.size().height());
        for (Storey storey : storeys) {
            FloorPlan plan = new FloorPlan(storey, index, 0.75 * baked.size().height(), MOST_FIGURES / storeys.size());
            double[] corners = new double[9];
            for (int triangle = 0; triangle < triangles.count(); triangle++) {
                for (int i = 0; i < corners.length; i++) {
                    corners[i] = triangles.coordinate(triangle, i / 3, i % 3);
                }
                if (Math.max(corners[2], Math.max(corners[5], corners[8])) > storey.bottom()
                        && Math.min(corners[2], Math.min(corners[5], corners[8])) < storey.top()) {
                    plan.add(Figure.of(corners));
                }
            }
            plans.add(new Plan(storey, shaded(plan.floors()), plan.walls()));
        }
        navmesh = new NavmeshPainter(mesh, storeys, islets.jumps);
    }

    /** Higher floors are lighter, so that stairs and ledges can be seen. */
    private static List<Floor> shaded(List<Figure> floors) {
        if (floors.isEmpty()) {
            return List.of();
        }
        double lowest = floors.get(0).centre().z();
        double range = Math.max(2, floors.get(floors.size() - 1).centre().z() - lowest);
        return floors.stream()
                .map(floor -> new Floor(
                        floor.outline(),
                        Colors.between(
                                Colors.LOW_FLOOR,
                                Colors.HIGH_FLOOR,
                                (floor.centre().z() - lowest) / range)))
                .toList();
    }

    /** Draws what seldom changes. It comes first, so that the debugger finds it where it was in the frame before. */
    void drawLevel(SpotShapes pen) {
        Shapes shapes = pen.shapes();
        var triangles = mesh.level().triangles();
        shapes.bounds(
                triangles.least(0) - RIM,
                triangles.least(1) - RIM,
                triangles.most(0) - triangles.least(0) + 2 * RIM,
                triangles.most(1) - triangles.least(1) + 2 * RIM);
        storeys.forEach(storey -> shapes.storey(storey.floor(), storey.top()));
        shapes.cached(this, this::drawPlans);
        shapes.cached(List.of(navmesh, mesh.version()), inner -> navmesh.draw(new SpotShapes(inner)));
        shapes.layer("");
        mesh.obstacles().values().forEach(obstacle -> drawObstacle(obstacle, shapes));
    }

    private void drawPlans(Shapes shapes) {
        shapes.layer("Level");
        for (Plan plan : plans) {
            shapes.heights(plan.storey().floor(), plan.storey().floor());
            plan.floors().forEach(floor -> shapes.polygon(floor.outline(), floor.color()));
            for (FloorPlan.Wall wall : plan.walls()) {
                shapes.line(
                        wall.from().x(),
                        wall.from().y(),
                        wall.to().x(),
                        wall.to().y(),
                        Colors.WALL_LINE);
            }
        }
    }

    private static void drawObstacle(Obstacle obstacle, Shapes shapes) {
        List<Spot> corners = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            Spot end = obstacle.base().ahead(obstacle.heading(), side * obstacle.length() / 2);
            corners.add(end.ahead(obstacle.heading() - 90, side * obstacle.width() / 2));
            corners.add(end.ahead(obstacle.heading() + 90, side * obstacle.width() / 2));
        }
        shapes.heights(obstacle.base().z(), obstacle.base().z() + obstacle.height() / 2);
        shapes.polygon(new Figure(corners).outline(), Colors.ofBarrier(obstacle.isDoor(), obstacle.closed()));
    }
}
