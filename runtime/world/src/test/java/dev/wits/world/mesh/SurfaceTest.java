package dev.wits.world.mesh;

import static dev.wits.world.mesh.Ways.NONE;
import static dev.wits.world.mesh.Ways.at;
import static dev.wits.world.mesh.Ways.way;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.MeshLink;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SurfaceTest {
    private static final Surface HOUSE = Blocks.house().surface();

    @Test
    void aPlaceSnapsToItsOwnStoreyOrToNone() {
        assertThat(HOUSE.snap(at(15, 8, 1.6))).isEqualTo(at(15, 8, 0));
        assertThat(HOUSE.snap(at(15, 8, 2.7))).as("a lamp under the gallery").isNull();
        assertThat(HOUSE.snap(at(10.05, 8, 3)).z()).as("the gallery's brink").isEqualTo(3);
        assertThat(HOUSE.snap(at(8, 8, 3))).as("in the air beside it").isNull();
        assertThat(HOUSE.snap(at(19.99, 11.99, 0))).as("a corner").isNotNull();
        assertThat(HOUSE.snap(at(Double.NaN, 8, 0))).isNull();
        assertThat(HOUSE.heightUnder(15, 8, 50)).isEqualTo(3);
        assertThat(HOUSE.heightUnder(15, 8, 2)).isEqualTo(0);
        assertThat(HOUSE.isStraight(at(12, 8, 0), at(18, 8, 0))).isTrue();
        assertThat(HOUSE.isStraight(at(12, 8, 0), at(18, 8, 3))).isFalse();
    }

    @Test
    void aPlaceDoesNotSnapThroughAWallOrOverAGapOrOffACrate() {
        // A slot, a strip and a crate's top that are each too narrow to stand on, right beside the floor.
        Blocks yard = new Blocks().floor(0, 0, 6, 6, 0).box(5.5, 0, 0, 5.52, 6, 3);
        Surface surface =
                yard.floor(0, -0.4, 5, -0.3, 0).box(2, 2, 0, 2.5, 2.5, 1).surface();

        assertThat(surface.snap(at(5.45, 3, 0))).isNotNull();
        assertThat(surface.snap(at(5.6, 3, 0))).isNull();
        assertThat(surface.snap(at(3, -0.35, 0))).isNull();
        assertThat(surface.snap(at(2.45, 2.25, 1))).isNull();
        assertThat(way(surface, at(1, 4, 0), at(5.6, 3, 0))).isEmpty();
    }

    @Test
    void aStepSlidesAlongAnEdge() {
        Footing out = new Footing();
        assertThat(HOUSE.move(15, 11, 3, 2, 2, out)).isTrue();
        assertThat(out.x).isCloseTo(17, within(0.1));
        assertThat(out.y).isBetween(11.3, 11.6);
        assertThat(out.z).isEqualTo(3);

        assertThat(HOUSE.nearestEdge(11, 8, 3, 2, out)).isBetween(0.3, 0.6);
        assertThat(out.normalX).isCloseTo(1, within(0.01));
        assertThat(HOUSE.nearestEdge(11, 8, 0, 2, out)).isInfinite();
    }

    @Test
    void everyWayInARandomYardCanBeWalkedAndExistsJustWhenThePlacesConnect() {
        int ways = 0;
        int refusals = 0;
        for (int seed = 0; seed < Integer.getInteger("wits.yards", 4); seed++) {
            Random random = new Random(seed);
            Blocks yard = Blocks.random(random).stairs(1, 1, 6, 3, 2.5, 12).ramp(9, 9, 14, 12, -1, 2);
            Surface surface =
                    yard.bake(Blocks.jumps(3, 1, seed % 2 * 2)).surfaces().get(0);
            for (int trip = 0; trip < 60; trip++) {
                Spot from = Ways.somewhere(surface, random);
                Spot to = Ways.somewhere(surface, random);
                List<Corner> way = way(surface, from, to);
                String name = "seed " + seed + " from " + from + " to " + to;
                assertThat(!way.isEmpty()).as(name).isEqualTo(surface.connects(from, to));
                if (way.isEmpty()) {
                    refusals++;
                } else {
                    ways++;
                    assertThat(follow(surface, from, way, name).distanceTo(to))
                            .as(name)
                            .isLessThan(0.3);
                }
            }
        }
        assertThat(ways).isGreaterThan(50);
        assertThat(refusals).isGreaterThan(20);
    }

    private static Spot follow(Surface surface, Spot from, List<Corner> way, String name) {
        Footing feet = new Footing();
        Spot at = from;
        for (Corner next : way) {
            if (next.via() != null) {
                assertThat(next.via().from().groundDistanceTo(at)).as(name).isLessThan(1e-3);
                assertThat(surface.has(next.via())).as(name).isTrue();
                at = next.at();
                continue;
            }
            assertThat(surface.isStraight(at, next.at()))
                    .as("%s: %s to %s", name, at, next)
                    .isTrue();
            for (int left = (int) (at.groundDistanceTo(next.at()) / 0.2) + 1; left > 0; left--) {
                double dx = (next.at().x() - at.x()) / left;
                surface.move(at.x(), at.y(), at.z(), dx, (next.at().y() - at.y()) / left, feet);
                at = feet.spot();
            }
        }
        return at;
    }

    @Test
    void waysOverOpenGroundAndRoundAWallAreAsShortAsTheyCanBe() {
        Surface field =
                new Blocks().floor(0, 0, 30, 30, 0).box(15, 0, 0, 15.2, 20, 3).surface();
        Random random = new Random(1);
        for (int trip = 0; trip < 50; trip++) {
            Spot from = at(random.nextDouble(1, 13), random.nextDouble(1, 19), 0);
            Spot near = at(random.nextDouble(1, 13), random.nextDouble(1, 29), 0);
            Spot far = at(random.nextDouble(17, 29), random.nextDouble(1, 19), 0);
            assertThat(way(field, from, near)).containsExactly(new Corner(near, null));
            double taut = from.distanceTo(at(14.7, 20.3, 0)) + 0.8 + far.distanceTo(at(15.5, 20.3, 0));
            assertThat(field.length(from, far, NONE)).isBetween(taut - 0.3, taut * 1.03 + 0.3);
            assertThat(field.length(from, far, taut - 0.5)).isInfinite();
        }
    }

    @Test
    void aSearchTakesTheGoalThatIsNearestToWalkToAndAvoidsWhatCostsMore() {
        MeshSearch search = HOUSE.search(at(15, 8, 0), List.of(at(15, 8, 3), at(40, 8, 0), at(2, 8, 0)), 3, null);
        assertThat(Ways.finish(search)).containsExactly(new Corner(at(2, 8, 0), null));
        assertThat(search.goal()).isEqualTo(2);

        PlaceCost danger = (x, y, z) -> x > 8 && x < 13 && y > 8.4 ? 50 : 0;
        assertThat(Ways.finish(HOUSE.search(at(2, 11, 0), List.of(at(19, 11, 0)), 3, danger)))
                .anyMatch(corner -> corner.at().y() < 8.6);
    }

    @Test
    void aTeleportIsTakenWhileItIsOpenEvenIfItLiesTheOtherWay() {
        MeshWorld world = new MeshWorld(HOUSE.world.level());
        Surface surface = world.surfaces().get(0);
        world.addLink(MeshLink.teleport("gate", at(19, 8, 0), at(12, 8, 3), 0.5));
        List<Corner> way = way(surface, at(15, 8, 0), at(11, 8, 3));
        assertThat(Ways.kinds(way)).containsExactly(LinkKind.TELEPORT);
        assertThat(surface.length(at(15, 8, 0), at(11, 8, 3), NONE)).isCloseTo(5, within(1e-6));
        assertThat(Ways.kinds(way(surface, at(11, 8, 3), at(15, 8, 0)))).isEmpty();

        assertThat(world.setLinksOpen("gate", false)).isTrue();
        assertThat(surface.has(way.get(1).via())).isFalse();
        assertThat(Ways.kinds(way(surface, at(15, 8, 0), at(11, 8, 3)))).isEmpty();
    }

    @Test
    void movingAndLookingAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Footing feet = new Footing();
        Spot below = at(19.9, 8, 0);
        Spot above = at(15, 8, 3);
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 500; i++) {
                HOUSE.move(5, 0.1 + i / 500.0, 0.7, 1, 1, feet);
                HOUSE.nearestEdge(11, 8, 3, 2, feet);
                HOUSE.connects(below, above);
                HOUSE.world.sees(2, 8, 1, 15, 8, 4);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isLessThan(500);
    }
}
