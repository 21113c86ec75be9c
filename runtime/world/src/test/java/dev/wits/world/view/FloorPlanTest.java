package dev.wits.world.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.runtime.Up;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.bake.BakeSettings;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.tile.BodySize;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class FloorPlanTest {
    private static Figure floor(double left, double right, double z) {
        return Figure.of(new double[] {left, 0, z, right, 0, z, right, 10, z, left, 10, z});
    }

    private static Figure wall(double x, double bottom, double top) {
        return Figure.of(new double[] {x, 2, bottom, x, 8, bottom, x, 8, top});
    }

    private static List<Storey> storeysOf(Figure... navmesh) {
        return Storey.divide(new FloorIndex(List.of(navmesh)), 0, 9, 2);
    }

    @Test
    void terracesAreOneStoreyAndFloorsThatOverlapAreNot() {
        assertThat(storeysOf(floor(0, 5, 0), floor(5, 10, 6))).hasSize(1);
        assertThat(storeysOf(floor(0, 10, 0), floor(0, 5, 3), floor(1, 3, 7)))
                .containsExactly(new Storey(-2, 0, 2.5), new Storey(2.5, 3, 6.5), new Storey(6.5, 7, 11));
    }

    @Test
    void cratesAndStairsMakeNoStoreys() {
        Figure stairs = Figure.of(new double[] {5, 0, 4, 8, 0, 0, 8, 2, 0, 5, 2, 4});
        assertThat(storeysOf(floor(0, 10, 0), floor(0, 5, 4), stairs, floor(9, 9.3, 2.5), floor(1, 1.3, 6.5)))
                .extracting(Storey::top)
                .containsExactly(3.5, 11.0);
    }

    @Test
    void lintelsAndCeilingsAreLeftOutAndEachWallIsDrawnOnce() {
        FloorPlan plan = new FloorPlan(new Storey(-2, 0, 2.5), new FloorIndex(List.of(floor(0, 10, 0))), 1.5, 100);
        List.of(wall(11, 0, 2), wall(11, 2, 0), wall(5, 2, 2.4), wall(12, 3, 6)).forEach(plan::add);
        plan.add(Figure.of(new double[] {0, 0, 0, 9, 0, 0, 9, 9, 0}));
        plan.add(Figure.of(new double[] {0, 0, 2.2, 9, 0, 2.2, 9, 9, 2.2}));
        assertThat(plan.walls()).containsExactly(new FloorPlan.Wall(new Spot(11, 2), new Spot(11, 8)));
        assertThat(plan.floors()).extracting(floor -> floor.centre().z()).containsExactly(0.0);
    }

    @Test
    void theNavmeshStandsInForTooManyFloors() {
        FloorPlan plan = new FloorPlan(new Storey(-2, 0, 2.5), new FloorIndex(List.of(floor(0, 10, 0))), 1.5, 2);
        for (int x = 0; x < 3; x++) {
            plan.add(Figure.of(new double[] {x, 0, 0, x + 1, 0, 0, x, 1, 0}));
        }
        assertThat(plan.floors()).containsExactly(floor(0, 10, 0));
    }

    @Test
    void aCrateIsAnIsletUnlessAJumpLeadsOnToIt() {
        float[] vertices = {0, 0, 0, 9, 0, 0, 9, 9, 0, 0, 9, 0, 3, 3, 1, 5, 3, 1, 5, 5, 1, 3, 5, 1};
        TriangleMesh mesh = new TriangleMesh(vertices, new int[] {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7});
        Function<Double, Islets> withJumpUp = up -> new Islets(BakedLevel.bake(
                        mesh, new BakeSettings(Up.Z, 1, List.of(new BodySize(1.8, 0.4, 0.45)), 45, 2, up, 0, 9.81, 3))
                .layers()
                .get(0));

        Islets outOfReach = withJumpUp.apply(0.0);
        assertThat(outOfReach.jumps).isNotEmpty();
        assertThat(outOfReach.mainland)
                .isNotEmpty()
                .allMatch(polygon -> polygon.centre().z() < 0.5);
        Islets inReach = withJumpUp.apply(1.5);
        assertThat(inReach.jumps).isEmpty();
        assertThat(inReach.mainland).anyMatch(polygon -> polygon.centre().z() > 0.5);
    }
}
