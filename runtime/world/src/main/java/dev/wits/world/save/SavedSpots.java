package dev.wits.world.save;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places in a save, as x and y in turn. Their heights are beside them, unless all are 0. */
public final class SavedSpots {
    private static final String HEIGHTS = "Z";

    private SavedSpots() {}

    /** Writes nothing for null. */
    public static void put(StateWriter out, String name, @Nullable Spot spot) {
        if (spot != null) {
            putAll(out, name, List.of(spot));
        }
    }

    public static void putAll(StateWriter out, String name, List<Spot> spots) {
        DoubleStream numbers = spots.stream().flatMapToDouble(spot -> DoubleStream.of(spot.x(), spot.y()));
        out.put(name, numbers.toArray());
        double[] heights = spots.stream().mapToDouble(Spot::z).toArray();
        if (!Arrays.equals(heights, new double[heights.length])) {
            out.put(name + HEIGHTS, heights);
        }
    }

    public static Spot one(StateReader in, String name) {
        return all(in, name).get(0);
    }

    public static @Nullable Spot oneOrNull(StateReader in, String name) {
        return in.has(name) ? one(in, name) : null;
    }

    public static List<Spot> all(StateReader in, String name) {
        double[] numbers = in.numbers(name);
        double[] heights = in.has(name + HEIGHTS) ? in.numbers(name + HEIGHTS) : new double[numbers.length / 2];
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> new Spot(numbers[2 * i], numbers[2 * i + 1], heights[i]))
                .toList();
    }
}
