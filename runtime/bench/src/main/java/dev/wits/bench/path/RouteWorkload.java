package dev.wits.bench.path;

import dev.wits.bench.workload.Workload;
import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.world.path.BenchmarkRoute;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Rows from each Moving AI scenario file. A tick solves them all. */
public abstract class RouteWorkload implements Workload {
    /** It counts from the checkout. */
    public static final Path FOLDER = Path.of("../shared/data/movingai");

    private static final List<String> MAPS = List.of("16room_000.map", "maze512-32-0.map", "random512-10-0.map");

    private final List<DoubleSupplier> searches = new ArrayList<>();
    private final double[] lengths;

    /** The rows to choose among. A file lists them from short to long. */
    public enum Rows {
        ALL,
        LONGER_HALF
    }

    /** Takes so many rows in all, evenly spread, and what prepares a level for finding the lengths of trips. */
    RouteWorkload(int count, Rows rows, Function<LevelData, ToDoubleFunction<BenchmarkRoute>> prepare) {
        try {
            for (String map : MAPS) {
                LevelData level = LevelReader.read(FOLDER.resolve(map), LevelReader.DISK);
                Path file = FOLDER.resolve(map + ".scen");
                List<BenchmarkRoute> all =
                        BenchmarkRoute.readAll(LevelReader.sourceOf(file, Files.readAllBytes(file)), level);
                List<BenchmarkRoute> trips = all.subList(rows == Rows.ALL ? 0 : all.size() / 2, all.size());
                ToDoubleFunction<BenchmarkRoute> finder = prepare.apply(level);
                int share = count / MAPS.size();
                for (int i = 0; i < share; i++) {
                    BenchmarkRoute trip = trips.get((2 * i + 1) * trips.size() / (2 * share));
                    searches.add(() -> finder.applyAsDouble(trip));
                }
            }
        } catch (IOException | LevelException e) {
            throw new IllegalStateException("Could not read the maps in " + FOLDER, e);
        }
        lengths = new double[searches.size()];
    }

    @Override
    public final void tick() {
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = searches.get(i).getAsDouble();
        }
    }

    /** Every tick does the same. */
    @Override
    public final void play(int ticks) {
        tick();
    }

    /** Returns the lengths in hundredths. */
    @Override
    public final List<Long> states() {
        return Arrays.stream(lengths)
                .mapToObj(length -> Math.round(100 * length))
                .toList();
    }
}
