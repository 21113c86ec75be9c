package dev.wits.world.mesh;

import static dev.wits.world.mesh.Ways.NONE;
import static dev.wits.world.mesh.Ways.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Up;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.bake.BakeSettings;
import dev.wits.world.mesh.tile.BodySize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakingTest {
    private static final NavmeshSettings PERSON = NavmeshSettings.of(Up.Z, 1.8, 0.4);

    @Test
    void routesThroughTheDungeonAreWithinATenthOfTheReference() throws IOException {
        Path folder = Path.of(System.getProperty("wits.root"), "../shared/data/meshes");
        assumeTrue(Files.isDirectory(folder), "The dungeon is not in ../shared/data");
        Level dungeon = Level.bake(
                folder.resolve("dungeon.obj"), NavmeshSettings.of(Up.Y, 2, 0.6).climb(0.9));

        List<String> rows = Files.readAllLines(folder.resolve("dungeon-routes.tsv"));
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            double[] n = Arrays.stream(row.replace("unreachable", "Infinity").split("[,\t]"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(dungeon.routeLength(n[0], n[1], n[2], n[3], n[4], n[5])).isBetween(0.9 * n[6], 1.1 * n[6]);
        });
    }

    @Test
    void aHouseBakesAlikeInAnyUnitWithEitherAxisUpAndFarFromTheOrigin() {
        Blocks house = Blocks.house();
        double length = Level.bake(house.vertices(), house.indices(), PERSON).routeLength(15, 8, 0, 15, 8, 3);
        // Out from under the gallery to the foot of the stairs, up them, and back.
        assertThat(length).isBetween(27.0, 29.5);

        float[] centimetres = house.vertices(p -> at(100 * p.x() - 90_000, 100 * p.z() - 500, 100 * p.y()));
        NavmeshSettings large = NavmeshSettings.of(Up.Y, 180, 40);
        for (NavmeshSettings settings : List.of(large, large.unitsPerMetre(100))) {
            assertThat(Level.bake(centimetres, house.indices(), settings)
                            .routeLength(-88_500, -500, 800, -88_500, -200, 800))
                    .isCloseTo(100 * length, withinPercentage(1));
        }
    }

    @Test
    void slopesAndStepsAreWalkedUpToTheirLimits() {
        assertThat(crosses(new Blocks().ramp(3, 0, 5, 3, 0, 2), 2)).isTrue();
        assertThat(crosses(new Blocks().ramp(3, 0, 5, 3, 0, 2.3), 2.3)).isFalse();
        assertThat(crosses(new Blocks().floor(3, 0, 5, 3, 0), 0.45)).isTrue();
        assertThat(crosses(new Blocks().floor(3, 0, 5, 3, 0), 0.55)).isFalse();
    }

    private static boolean crosses(Blocks middle, double top) {
        Surface surface = middle.floor(0, 0, 3, 3, 0).floor(5, 0, 8, 3, top).surface();
        return surface.connects(at(1, 1.5, 0), at(7, 1.5, top));
    }

    @Test
    void aSpiralStairIsClimbedTurnByTurn() {
        Blocks tower = new Blocks().floor(-4, -4, 4, 4, 0);
        for (int step = 0; step < 40; step++) {
            Spot axis = at(0, 0, 0.18 * (step + 1));
            double from = 22.5 * step;
            tower.quad(
                    axis.ahead(from, 0.4),
                    axis.ahead(from, 2.2),
                    axis.ahead(from + 22.5, 2.2),
                    axis.ahead(from + 22.5, 0.4));
        }
        Spot low = at(0, 0, 0.72).ahead(80, 1.3);
        assertThat(tower.surface().length(low, low.withZ(low.z() + 32 * 0.18), NONE))
                .as("two turns, about a metre from the axis")
                .isBetween(12.0, 16.0);
    }

    @Test
    void eachSizeOfBodyTakesTheNearestDoorwayThatItFits() {
        // From the south: a doorway 1.3 wide, one that is wide but 2 high, and a gate.
        Blocks hall =
                new Blocks().floor(0, 0, 10, 16, 0).box(5, 0, 0, 5.2, 1, 4).box(5, 2.3, 0, 5.2, 5, 4);
        hall.box(5, 5, 2, 5.2, 9, 4).box(5, 9, 0, 5.2, 12, 4);
        List<BodySize> sizes = List.of(new BodySize(3, 0.8, 0.7), Blocks.PERSON, new BodySize(1.8, 0.8, 0.7));
        MeshWorld world = hall.bake(new BakeSettings(Up.Z, 1, sizes, 45, 0, 0, 0, 9.81, 3));

        assertThat(world.surfaceFor(0.4f, 1.8f).length(at(2, 1.65, 0), at(8, 1.65, 0), NONE))
                .isCloseTo(6, within(0.01));
        assertThat(world.surfaceFor(0.5, 1.8).length(at(2, 1.65, 0), at(8, 1.65, 0), NONE))
                .isBetween(10.0, 12.5);
        assertThat(world.surfaceFor(0.3, 2.5).length(at(2, 1.65, 0), at(8, 1.65, 0), NONE))
                .isBetween(23.0, 26.0);
        assertThat(world.surfaceFor(0.9, 1)).isNull();
    }

    @Test
    void aMeshThatCannotBeBakedIsRefusedWithTheLikelyCause(@TempDir Path folder) throws IOException {
        Blocks house = Blocks.house();
        float[] millimetres = house.vertices(p -> at(1000 * p.x(), 1000 * p.y(), 1000 * p.z()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.bake(millimetres, house.indices(), PERSON))
                .withMessageContainingAll("too large", "20000 by 12000", "unit");

        float[] stray = house.vertices();
        stray[0] = 90_000;
        stray[1] = -70_000;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.bake(stray, house.indices(), PERSON))
                .withMessageContainingAll("stray", "90000, -70000, -0.2");

        Blocks repeated = new Blocks();
        for (int i = 0; i < 50; i++) {
            repeated.ramp(0, 0, 900, 900, 0, 0);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.bake(repeated.vertices(), repeated.indices(), PERSON))
                .withMessageContaining("repeated");

        Path file = Files.writeString(folder.resolve("yard.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n");
        assertThatThrownBy(() -> Level.bake(file, PERSON))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("yard.obj", "no floor", "up axis");
    }

    @Test
    void aSettingOutOfRangeIsNamed() {
        assertThatIllegalArgumentException().isThrownBy(() -> PERSON.climb(2)).withMessageContaining("the climb");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PERSON.jumpDown(Double.NaN))
                .withMessageContaining("the jump down");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PERSON.andBody(2, 0))
                .withMessageContaining("the radius");
    }

    private static Level jumpingHouse() {
        Blocks house = Blocks.house();
        return Level.bake(
                house.vertices(), house.indices(), PERSON.andBody(2.5, 0.9).jumpDown(4));
    }

    @Test
    void bytesLoadAsTheLevelThatWasBaked() {
        Level baked = jumpingHouse();
        byte[] bytes = baked.toBytes();
        Level loaded = Level.fromBytes("house", bytes);
        loaded.warmUp();

        assertThat(loaded.toBytes()).isEqualTo(bytes).isEqualTo(jumpingHouse().toBytes());
        assertThat(loaded.routeLength(15, 8, 3, 5, 8, 0))
                .isEqualTo(baked.routeLength(15, 8, 3, 5, 8, 0))
                .isLessThan(13);
    }

    @Test
    void damagedBytesAreRefusedByName() {
        Blocks ledge = new Blocks().floor(0, 0, 6, 3, 0).floor(3, 0, 6, 3, 2.5);
        byte[] bytes = Level.bake(ledge.vertices(), ledge.indices(), PERSON.jumpDown(3))
                .toBytes();
        assertRefused(new byte[100], "not a baked level");
        assertRefused(Arrays.copyOf(bytes, 500), "it has 500 bytes");
        assertRefused(ByteBuffer.wrap(bytes.clone()).putInt(8, 7).array(), "version 7");

        Random random = new Random(1);
        int refused = 0;
        for (int run = 0; run < 200; run++) {
            byte[] damaged = bytes.clone();
            damaged[random.nextInt(20, bytes.length)] ^= (byte) random.nextInt(1, 256);
            assertRefused(damaged, "checksum");
            // Even with a checksum that matches, they either load or get the same kind of error.
            CRC32 sum = new CRC32();
            sum.update(damaged, 20, damaged.length - 20);
            try {
                Level.fromBytes(
                        "ledge.mesh",
                        ByteBuffer.wrap(damaged)
                                .putInt(16, (int) sum.getValue())
                                .array());
            } catch (LoadException expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static void assertRefused(byte[] bytes, String why) {
        assertThatThrownBy(() -> Level.fromBytes("ledge.mesh", bytes))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("ledge.mesh", why);
    }

    @Test
    void sightIsStoppedByEitherSideOfWallsAndFloors() {
        MeshWorld world = Blocks.house().box(2, 6, 0, 2.1, 12, 3).bake(Blocks.jumps(0, 0, 0));
        assertThat(world.sees(15, 8, 1.6, 15, 8, 4.6)).isFalse();
        assertThat(world.sees(11, 8, 4.6, 4, 8, 1.6)).isTrue();
        assertThat(world.sees(18, 8, 4.6, 8, 8, 1.6)).isFalse();
        assertThat(world.reach(0, 8, 1, 8, 8, 1)).isCloseTo(0.25, within(1e-6));
        assertThat(world.reach(2.05, 8, 1, 3.05, 8, 1)).isCloseTo(0.05, within(1e-6));
        assertThat(world.sees(4, 8, 1.6, 6, 8, 0)).isTrue();
    }
}
