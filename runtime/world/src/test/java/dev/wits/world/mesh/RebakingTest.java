package dev.wits.world.mesh;

import static dev.wits.world.mesh.Ways.at;
import static dev.wits.world.mesh.Ways.describe;
import static dev.wits.world.mesh.Ways.way;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.World;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Tile;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RebakingTest {
    /** Two rooms with a doorway between them, and a gallery over both. */
    private static final BakedLevel ROOMS = new Blocks()
            .floor(0, 0, 40, 8, 0)
            .floor(0, 0, 12, 8, 2.7)
            .box(6, 0, 0, 6.2, 3, 2.5)
            .box(6, 5, 0, 6.2, 8, 2.5)
            .bake(Blocks.jumps(3, 0, 0))
            .level();

    private static final Obstacle DOOR = new Obstacle("door", at(6.1, 4, 0), 2, 0.1, 2.5, 90, true, true);

    @Test
    void aDoorBlocksSightAndStepsAtOnceAndSearchesWaitForIt() {
        MeshWorld world = new MeshWorld(ROOMS);
        Surface surface = world.surfaces().get(0);
        world.put(DOOR);
        assertThat(world.sees(2, 4, 1, 10, 4, 1)).isFalse();
        Footing feet = new Footing();
        surface.move(5.9, 4, 0, 0.5, 0, feet);
        assertThat(feet.x).isEqualTo(5.9);
        assertThat(way(surface, at(2, 4, 0), at(10, 4, 0))).isEmpty();
        assertThat(surface.isStraight(at(2, 4, 2.7), at(10, 4, 2.7))).isTrue();

        surface.move(5.9, 4, 0, 0.1, 0, feet);
        assertThat(feet.x)
                .as("one who was in the doorway is led back, on its own side")
                .isLessThan(5.9);

        world.put(DOOR.withClosed(false));
        assertThat(way(surface, at(2, 4, 0), at(10, 4, 0))).hasSize(1);
        assertThat(describe(surface))
                .isEqualTo(describe(new MeshWorld(ROOMS).surfaces().get(0)));
    }

    @Test
    void onlyTheTilesThatAnObstacleTouchesAreBakedAndInShortSteps() {
        MeshWorld world = new MeshWorld(ROOMS);
        world.put(new Obstacle("crate", at(19, 2, 0), 1, 1, 0.1, 30, true, false));
        world.budget.setPerTick(2_000);
        int ticks = 0;
        for (; !world.isSettled(); ticks++) {
            assertThat(world.version()).isZero();
            world.budget.renew();
        }
        assertThat(ticks).isBetween(3, 20);

        Tile[] before = ROOMS.layers().get(0).tiles();
        Tile[] after = world.baker.layer(0).tiles();
        assertThat(IntStream.range(0, before.length).filter(i -> before[i].polygons() != after[i].polygons()))
                .containsExactly(4);
        assertThat(world.surfaces().get(0).holds(19, 2, 0)).isFalse();
    }

    @Test
    void theMeshFollowsFromTheObstaclesWhateverCameBefore() {
        Random random = new Random(3);
        BakedLevel yard = Blocks.random(random).bake(Blocks.jumps(4, 1.5, 2.5)).level();
        MeshWorld played = new MeshWorld(yard);
        for (int change = 0; change < 12; change++) {
            played.put(crate(random));
            played.budget.renew();
        }
        played.settle();

        MeshWorld fresh = new MeshWorld(yard);
        played.obstacles().values().forEach(fresh::put);
        // This one is deep under the whole yard, so every tile is baked.
        fresh.put(new Obstacle("bedrock", at(8, 8, -50), 99, 99, 1, 0, true, false));
        fresh.settle();
        assertThat(describe(played.surfaces().get(0)))
                .isEqualTo(describe(fresh.surfaces().get(0)))
                .isNotEqualTo(describe(new MeshWorld(yard).surfaces().get(0)));
    }

    private static Obstacle crate(Random random) {
        return new Obstacle(
                "crate" + random.nextInt(4),
                at(random.nextDouble(16), random.nextDouble(16), random.nextDouble(-1, 2)),
                random.nextDouble(0.1, 4),
                random.nextDouble(0.1, 1),
                2,
                random.nextDouble(360),
                random.nextInt(4) > 0,
                false);
    }

    @Test
    void aSlicedSearchStartsAgainWhenItsTilesChangeAndIsNotStarved() {
        MeshWorld world = new MeshWorld(ROOMS);
        MeshSearch search = world.surfaces().get(0).search(at(2, 4, 0), List.of(at(39, 4, 0)), 3, null);
        assertThat(search.work(Ways.budget(50))).isFalse();
        world.put(DOOR);
        world.settle();
        assertThat(Ways.finish(search)).isEmpty();

        world.remove("door");
        world.settle();
        search = world.surfaces().get(0).search(at(2, 4, 0), List.of(at(39, 4, 0)), 3, null);
        for (int tick = 0; tick < 5 && !search.work(Ways.budget(1)); tick++) {
            world.put(new Obstacle("cart", at(1 + tick / 10.0, 1, 0), 1, 1, 1, 0, true, false));
            world.settle();
        }
        assertThat(search.answer()).isNotEmpty();
    }

    /** A mesh whose obstacles change now and then, with one slow search after another. */
    private static final class Play implements World, Saveable {
        final MeshWorld world;
        final Surface surface;
        MeshSearch search;

        Play(BakedLevel level) {
            world = new MeshWorld(level);
            surface = world.surfaces().get(0);
            search = surface.search(at(1, 1, 0), List.of(), 3, null);
        }

        String tick(int tick) {
            Random random = new Random(tick * 7919L);
            if (tick % 24 == 5) {
                world.put(crate(random));
            } else if (tick == 20) {
                world.addLink(
                        MeshLink.teleport("gate", Ways.somewhere(surface, random), Ways.somewhere(surface, random), 1));
            }
            if (search.answer() != null) {
                search = surface.search(
                        Ways.somewhere(surface, random), List.of(Ways.somewhere(surface, random)), 3, null);
            }
            world.budget.renew();
            WorkBudget budget = Ways.budget(50);
            search.work(budget);
            return world.isSettled() + " " + world.hash() + " " + budget.left() + " " + search.answer();
        }

        @Override
        public Map<String, Saveable> savedParts() {
            return Map.of("mesh", this);
        }

        @Override
        public void save(StateWriter out) {
            world.save(out.group("world"));
            search.save(out.group("search"));
        }

        @Override
        public void restore(StateReader in) {
            world.restore(in.group("world"));
            search = surface.restoreSearch(in.group("search"), null);
        }
    }

    @Test
    void aSaveInTheMiddleOfABakeOrASearchGoesOnTheSame() {
        Library library = Library.builder()
                .load("empty.wits.xml", new ByteArrayInputStream("<Wits/>".getBytes(UTF_8)))
                .build();
        BakedLevel yard =
                Blocks.random(new Random(5)).bake(Blocks.jumps(4, 1.5, 2.5)).level();
        Play original = new Play(yard);
        Play restored = new Play(yard);
        List<String> trace = new ArrayList<>();
        for (int tick = 0; tick < 72; tick++) {
            if (tick % 7 == 0) {
                Play next = new Play(yard);
                library.simulate(next, 1).restore(library.simulate(restored, 1).save(), (id, name) -> null);
                restored = next;
            }
            trace.add(original.tick(tick));
            assertThat(restored.tick(tick)).as("tick %d", tick).isEqualTo(trace.get(tick));
        }
        assertThat(trace)
                .anyMatch(line -> line.startsWith("false"))
                .anyMatch(line -> line.startsWith("true") && line.endsWith("null"))
                .anyMatch(line -> line.contains("via=MeshLink"));
    }
}
