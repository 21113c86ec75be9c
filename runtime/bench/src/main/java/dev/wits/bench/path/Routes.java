package dev.wits.bench.path;

import dev.wits.bench.crowd.Crowd;
import dev.wits.world.level.BadLevel;
import dev.wits.world.level.Level;
import dev.wits.world.level.LevelReader;
import dev.wits.world.level.Trip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Rows from each Moving AI scenario file, short and long alike. A tick solves them all. */
public abstract class Routes implements Crowd {
    /** It counts from the checkout. */
    public static final Path FOLDER = Path.of("../shared/data/movingai");

    private static final List<String> MAPS = List.of("16room_000.map", "maze512-32-0.map", "random512-10-0.map");

    private final List<DoubleSupplier> searches = new ArrayList<>();
    private final double[] lengths;

    /** Takes so many rows in all, and what prepares a level for finding the lengths of trips. */
    Routes(int rows, Function<Level, ToDoubleFunction<Trip>> prepare) {
        try {
            for (String map : MAPS) {
                Level level = LevelReader.read(Files.readAllBytes(FOLDER.resolve(map)));
                List<Trip> trips = Trip.readAll(Files.readAllBytes(FOLDER.resolve(map + ".scen")), level);
                ToDoubleFunction<Trip> finder = prepare.apply(level);
                int share = rows / MAPS.size();
                for (int i = 0; i < share; i++) {
                    Trip trip = trips.get((2 * i + 1) * trips.size() / (2 * share));
                    searches.add(() -> finder.applyAsDouble(trip));
                }
            }
        } catch (IOException | BadLevel e) {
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

    /** Returns the lengths to a hundredth. */
    @Override
    public final List<?> states() {
        return Arrays.stream(lengths)
                .mapToObj(length -> Math.round(100 * length))
                .toList();
    }
}
