package dev.wits.world.mesh;

import static dev.wits.world.body.LinkKind.JUMP_ACROSS;
import static dev.wits.world.body.LinkKind.JUMP_DOWN;
import static dev.wits.world.body.LinkKind.JUMP_UP;
import static dev.wits.world.mesh.Blocks.jumps;
import static dev.wits.world.mesh.Ways.at;
import static dev.wits.world.mesh.Ways.kinds;
import static dev.wits.world.mesh.Ways.way;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.bake.BakeSettings;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JumpTest {
    private static List<LinkKind> over(Blocks blocks, BakeSettings settings, Spot from, Spot to) {
        return kinds(way(blocks.bake(settings).surfaces().get(0), from, to));
    }

    private static Blocks balcony(double height) {
        return new Blocks().floor(0, 0, 8, 3, 0).floor(0, 0, 3, 3, height);
    }

    @Test
    void aLedgeIsJumpedFromAndOnToWithinTheLimits() {
        Spot below = at(7, 1.5, 0);
        assertThat(over(balcony(4), jumps(4, 0, 0), at(1, 1.5, 4), below)).containsExactly(JUMP_DOWN);
        assertThat(over(balcony(12), jumps(12, 0, 0), at(1, 1.5, 12), below)).containsExactly(JUMP_DOWN);
        assertThat(over(balcony(4), jumps(3.9, 9, 9), at(1, 1.5, 4), below)).isEmpty();
        assertThat(over(balcony(1.2), jumps(0, 1.2, 0), below, at(1, 1.5, 1.2))).containsExactly(JUMP_UP);
        assertThat(over(balcony(1.2), jumps(9, 1.1, 9), below, at(1, 1.5, 1.2))).isEmpty();
    }

    @Test
    void aGapIsJumpedIfItIsNarrowEnoughAndNothingIsInTheWay() {
        Spot from = at(1, 1.5, 0);
        Spot to = at(7, 1.5, 0);
        assertThat(over(gap(), jumps(0, 0, 2), from, to)).containsExactly(JUMP_ACROSS);
        assertThat(over(gap(), jumps(0, 0, 2), to, from)).containsExactly(JUMP_ACROSS);
        assertThat(over(gap(), jumps(9, 9, 1.85), from, to)).isEmpty();
        assertThat(over(gap().box(4, -2, 1.2, 4.01, 5, 1.21), jumps(0, 0, 2), from, to))
                .as("a wire at chest height")
                .isEmpty();
    }

    private static Blocks gap() {
        return new Blocks().floor(0, 0, 3, 3, 0).floor(5, 0, 8, 3, 0);
    }

    @Test
    void aWireAtTheHeightOfTheShinsIsNotJumpedThrough() {
        // Over the middle of this gap the feet are about 0.65 up, or 0.2 on the flatter arc.
        Blocks wired = gap().box(4, -2, 0.74, 4.01, 5, 0.75);
        assertThat(Ways.links(wired.bake(jumps(0, 0, 2)).surfaces().get(0)))
                .noneMatch(jump -> collides(jump, 0, wired.boxes.get(2)))
                .noneMatch(jump -> jump.rise() < 0.71);
    }

    @Test
    void aRailingIsVaultedOnlyByABodyThatJumpsSoHigh() {
        Blocks railed = balcony(3).box(2.9, -1, 3, 3, 4, 3.9);
        assertThat(over(railed, jumps(4, 0, 0), at(1, 1.5, 3), at(7, 1.5, 0))).isEmpty();
        assertThat(over(railed, jumps(4, 1.3, 0), at(1, 1.5, 3), at(7, 1.5, 0))).containsExactly(JUMP_DOWN);
    }

    @Test
    void aJumpCostsItsTimeSoOnlyASlowWalkerTakesAShortCut() {
        // A pit 2 wide reaches 4.5 of the way across a floor.
        Blocks pit = new Blocks().floor(0, 0, 3, 8, 0).floor(5, 0, 8, 8, 0).floor(3, 4.5, 5, 8, 0);
        Surface surface = pit.bake(jumps(0, 0, 2)).surfaces().get(0);
        List<Spot> goal = List.of(at(7, 1.5, 0));

        assertThat(kinds(Ways.finish(surface.search(at(1, 1.5, 0), goal, 2, null))))
                .containsExactly(JUMP_ACROSS);
        assertThat(Ways.finish(surface.search(at(1, 1.5, 0), goal, 12, null)))
                .isNotEmpty()
                .allMatch(waypoint -> waypoint.via() == null);
        assertThat(Ways.links(surface)).allMatch(jump -> jump.seconds() > 0.3 && jump.seconds() < 1.2);
    }

    /** The yards are turned, and checked against their boxes by arithmetic that shares nothing with the bake's. */
    @Test
    void noJumpInARandomYardGoesThroughAnything() {
        List<LinkKind> seen = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("wits.yards", 6); seed++) {
            Random random = new Random(seed);
            Blocks yard = Blocks.random(random);
            double degrees = random.nextDouble(360);
            TriangleMesh turned = new TriangleMesh(yard.vertices(p -> turn(p, degrees)), yard.indices());
            MeshWorld world = new MeshWorld(BakedLevel.bake(turned, jumps(4, 1.5, 2.5)));
            Spot base = at(7.5, random.nextDouble(2, 14), random.nextDouble(2));
            world.put(new Obstacle("sign", turn(base, degrees), 0.1, 3, 0.5, degrees, true, false));
            world.settle();
            yard.box(base.x() - 0.05, base.y() - 1.5, base.z(), base.x() + 0.05, base.y() + 1.5, base.z() + 0.5);

            for (MeshLink jump : Ways.links(world.surfaces().get(0))) {
                seen.add(jump.kind());
                assertThat(jump.to().z() - jump.from().z()).isBetween(-4.01, 1.51);
                for (Spot[] box : yard.boxes) {
                    assertThat(collides(jump, -degrees, box))
                            .as("seed %d: %s", seed, jump)
                            .isFalse();
                }
            }
        }
        assertThat(seen).hasSizeGreaterThan(200).contains(JUMP_DOWN, JUMP_UP, JUMP_ACROSS);
    }

    private static Spot turn(Spot place, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return at(place.x() * cos - place.y() * sin, place.x() * sin + place.y() * cos, place.z());
    }

    /** Tells whether the legs pass through a side of a box, or a ball of the body touches one. */
    private static boolean collides(MeshLink jump, double degrees, Spot[] box) {
        Spot start = turn(jump.from(), degrees);
        if (outside(start.withZ(box[0].z()), box) > jump.from().distanceTo(jump.to()) + 1) {
            return false;
        }
        boolean inside = outside(start.withZ(start.z() + 0.04), box) < 0;
        for (int i = 0; i <= 150; i++) {
            Spot feet = turn(jump.at(i / 150.0), degrees);
            for (int part = 0; part <= 4; part++) {
                boolean legInside = outside(feet.withZ(feet.z() + 0.04 + 0.05 * part), box) < 0;
                double ballToSide = Math.abs(outside(feet.withZ(feet.z() + 0.64 + 0.19 * part), box));
                if (legInside != inside || ballToSide < 0.399) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns how far a point is from the sides of a box, which is negative within it. */
    private static double outside(Spot point, Spot[] box) {
        double x = Math.max(box[0].x() - point.x(), point.x() - box[1].x());
        double y = Math.max(box[0].y() - point.y(), point.y() - box[1].y());
        double z = Math.max(box[0].z() - point.z(), point.z() - box[1].z());
        double most = Math.max(x, Math.max(y, z));
        return most < 0
                ? most
                : at(Math.max(0, x), Math.max(0, y), Math.max(0, z)).distanceTo(at(0, 0, 0));
    }
}
