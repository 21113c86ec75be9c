package dev.wits.world.grid;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Saves how a ground differs from its level, and tells whether a save was made on the same level. */
public final class NavGridSave {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final NavGrid grid;
    private @Nullable LevelData hashedPlan;
    private long levelHash;
    private long hash;
    private int hashedVersion = -1;

    public NavGridSave(NavGrid grid) {
        this.grid = grid;
    }

    /** Returns a hash of the level as it was made. */
    public long levelHash() {
        if (!grid.plan.equals(hashedPlan)) {
            LevelData plan = grid.plan;
            long sum = fold(grid.width(), grid.height());
            for (int cell = 0; cell < grid.cellCount(); cell++) {
                sum = fold(sum, plan.cost(grid.xOf(cell), grid.yOf(cell)));
            }
            for (LevelData.Link link : plan.links()) {
                sum = fold(
                        sum, link.name().hashCode(), link.fromX(), link.fromY(), link.toX(), link.toY(), link.cost());
                sum = fold(sum, link.teleports() ? 1 : 0, link.twoWay() ? 1 : 0);
            }
            Set<String> doors = plan.doors().stream().map(LevelData.Door::name).collect(Collectors.toSet());
            for (LevelData.Marker marker : plan.markers()) {
                if (doors.contains(marker.name())) {
                    sum = fold(sum, marker.name().hashCode(), marker.x(), marker.y());
                }
            }
            levelHash = sum;
            hashedPlan = plan;
        }
        return levelHash;
    }

    /** Returns a hash of the walls, costs and open links as they are. */
    public long hash() {
        if (hashedVersion != grid.version()) {
            hashedVersion = grid.version();
            hash = 0;
            for (int cell = 0; cell < grid.cellCount(); cell++) {
                hash = fold(hash, grid.isWall(cell) ? 0 : grid.costOf(cell));
            }
            grid.links().open().forEach(link -> hash = fold(hash, link.from(), link.to(), link.cost()));
        }
        return hash;
    }

    private static long fold(long start, double... values) {
        long sum = start;
        for (double value : values) {
            sum = Long.rotateLeft((sum + 1) * MULTIPLIER, 29) ^ Double.doubleToLongBits(value);
        }
        return sum;
    }

    public void save(StateWriter out) {
        grid.barriers().values().forEach(barrier -> barrier.save(out.add("barriers")));
        grid.links().save(out);
        if (grid.hasCosts()) {
            int[] cells = IntStream.range(0, grid.cellCount())
                    .filter(this::hasNewCost)
                    .toArray();
            out.put("costCells", cells);
            out.put("costs", Arrays.stream(cells).mapToDouble(grid::costOf).toArray());
        }
    }

    private boolean hasNewCost(int cell) {
        double planned = grid.plan.cost(grid.xOf(cell), grid.yOf(cell));
        return grid.costOf(cell) != (planned == LevelData.WALL ? 1 : (float) planned);
    }

    /** Restores on to a new ground of the same level. */
    public void restore(StateReader in) {
        grid.replaceBarriers(in.list("barriers").stream()
                .map(saved -> Barrier.restore(saved, grid))
                .toList());
        grid.links().restore(in, grid);
        if (in.has("costs")) {
            grid.keepCosts();
            int[] cells = in.integers("costCells");
            double[] costs = in.numbers("costs");
            for (int i = 0; i < cells.length; i++) {
                grid.setCost(grid.requireCell(cells[i]), costs[i]);
            }
        }
    }

    /** Restores what has a meaning on any level: whether each door that it still has is locked. */
    public void restoreDoors(StateReader in) {
        for (StateReader saved : in.list("barriers")) {
            if (saved.bool("isDoor") && grid.markers().all().containsKey(saved.text("name"))) {
                grid.put(grid.door(saved.text("name"), saved.bool("closed")));
            }
        }
    }
}
