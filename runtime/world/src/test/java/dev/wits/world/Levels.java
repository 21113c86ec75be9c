package dev.wits.world;

import dev.wits.world.body.Spot;
import java.util.Random;
import java.util.stream.Stream;

/** Levels from rows of text: @ is a wall, and ~ costs 20. */
public final class Levels {
    private Levels() {}

    public static Level of(String... rows) {
        return Level.of(rows[0].length(), rows.length, (x, y) -> switch (rows[y].charAt(x)) {
            case '@' -> Double.POSITIVE_INFINITY;
            case '~' -> 20;
            default -> 1;
        });
    }

    public static Level field(int side) {
        return Level.of(side, side, (x, y) -> 1);
    }

    /** Returns a square level with one cell in so many a wall. */
    public static Level random(Random random, int side, int oneIn) {
        return Level.of(side, side, (x, y) -> random.nextInt(oneIn) == 0 ? Double.POSITIVE_INFINITY : 1);
    }

    public static Spot openCell(Random random, Level level) {
        return Stream.generate(() -> new Spot(random.nextInt(level.width()), random.nextInt(level.height())))
                .filter(spot -> !level.plan.isWall((int) spot.x(), (int) spot.y()))
                .findFirst()
                .orElseThrow();
    }
}
