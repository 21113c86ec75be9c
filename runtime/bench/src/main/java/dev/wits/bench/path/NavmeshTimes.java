package dev.wits.bench.path;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Up;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.Footing;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.Surface;
import dev.wits.world.mesh.bake.BakedBytes;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.bake.Rebake;
import dev.wits.world.mesh.solid.Obstacle;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/** Times baking, loading, obstacles and queries on the dungeon, for the manual's page on navmeshes. */
public final class NavmeshTimes {
    private static final Path DUNGEON = Path.of("../shared/data/meshes/dungeon.obj");
    private static final NavmeshSettings SETTINGS =
            NavmeshSettings.of(Up.Y, 2, 0.6).climb(0.9).jumpDown(6).jumpUp(1.5).jumpAcross(3);
    private static final int OBSTACLES = 200;
    private static final int ROUNDS = 7;

    private final BakedLevel level;
    private final MeshWorld world;
    private final List<Spot> places = new ArrayList<>();

    private NavmeshTimes(BakedLevel level) {
        this.level = level;
        this.world = new MeshWorld(level);
        world.surfaces()
                .get(0)
                .forEachPolygon(c -> places.add(
                        new Spot((c[0] + c[3] + c[6]) / 3, (c[1] + c[4] + c[7]) / 3, (c[2] + c[5] + c[8]) / 3)));
        places.replaceAll(place -> requireNonNull(world.surfaces().get(0).nearest(place, 10)));
        Collections.shuffle(places, new Random(1));
    }

    public static void print() {
        long start = now();
        byte[] bytes = Level.bake(DUNGEON, SETTINGS).toBytes();
        long baked = now();
        BakedLevel level = BakedBytes.read(bytes);
        row("First read and bake, ms", (baked - start) / 1e6);
        row("First load, ms", (now() - baked) / 1e6);
        row("Later read and bake, ms", median(() -> Level.bake(DUNGEON, SETTINGS)) / 1e6);
        row("Later load, ms", median(() -> Level.fromBytes("dungeon", bytes)) / 1e6);
        row("Baked level, kB", bytes.length / 1e3);
        NavmeshTimes times = new NavmeshTimes(level);
        row("Polygons", times.places.size());
        times.obstacles();
        times.queries();
    }

    /** Steps are the same in every round, so each one's median leaves out the collector's pauses and other programs. */
    private void obstacles() {
        long[][] rounds = new long[ROUNDS][];
        long work = 0;
        for (int round = 0; round < ROUNDS; round++) {
            LongStream.Builder steps = LongStream.builder();
            work = 0;
            for (Spot place : places.subList(0, OBSTACLES)) {
                Obstacle crate = new Obstacle("crate", place, 2, 1, 2, 30, true, false);
                Rebake bake = new Rebake(level, level.layers(), List.of(), List.of(crate));
                while (!bake.isDone()) {
                    long start = now();
                    work += bake.step();
                    steps.add(now() - start);
                }
            }
            rounds[round] = steps.build().toArray();
        }
        long[] medians = new long[rounds[0].length];
        Arrays.setAll(medians, step -> median(Arrays.stream(rounds).mapToLong(round -> round[step])));
        long total = Arrays.stream(medians).sum();
        row("An obstacle, ms", total / 1e6 / OBSTACLES);
        row("An obstacle, units of work", (double) work / OBSTACLES);
        row("Longest step, ms", Arrays.stream(medians).max().orElseThrow() / 1e6);
    }

    private void queries() {
        Surface surface = world.surfaces().get(0);
        Footing feet = new Footing();
        WorkBudget budget = new WorkBudget(Integer.MAX_VALUE);
        BiConsumer<Spot, Spot> search =
                (from, to) -> surface.search(from, List.of(to), 3, null).work(budget);
        budget.renew();
        row("A path between any two places, µs", each(search) / 1e3);
        budget.renew();
        forEachPair(search);
        row("A path, units of work", (double) (Integer.MAX_VALUE - budget.left()) / places.size());
        row(
                "A ray between any two places, µs",
                each((a, b) -> world.sees(a.x(), a.y(), a.z() + 1.6, b.x(), b.y(), b.z() + 1.6)) / 1e3);
        row("A step along the floor, µs", each((a, b) -> surface.move(a.x(), a.y(), a.z(), 0.04, 0.03, feet)) / 1e3);
    }

    private double each(BiConsumer<Spot, Spot> query) {
        int repeats = 20;
        return (double) median(() -> {
                    for (int i = 0; i < repeats; i++) {
                        forEachPair(query);
                    }
                })
                / (repeats * places.size());
    }

    private void forEachPair(BiConsumer<Spot, Spot> query) {
        for (int i = 0; i < places.size(); i++) {
            query.accept(places.get(i), places.get((i + 1) % places.size()));
        }
    }

    private static long median(Runnable work) {
        return median(LongStream.range(0, ROUNDS).map(round -> {
            long start = now();
            work.run();
            return now() - start;
        }));
    }

    private static long median(LongStream rounds) {
        return rounds.sorted().toArray()[ROUNDS / 2];
    }

    /** Returns the processor time of this thread, which other programs disturb less than they do the clock. */
    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static void row(String what, double figure) {
        System.out.println(String.format(Locale.ROOT, "| %s | %,.2f |", what, figure));
    }
}
