package dev.wits.world.ground;

import dev.wits.level.FloorPlan;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Saves how a ground differs from its level, and tells whether a save was made on the same level. */
public final class GroundSave {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Ground ground;
    private @Nullable Long levelHash;
    private long hash;
    private int hashedVersion = -1;

    public GroundSave(Ground ground) {
        this.ground = ground;
    }

    /** Returns a hash of the level as it was made. */
    public long levelHash() {
        if (levelHash == null) {
            FloorPlan plan = ground.plan();
            long sum = fold(ground.width(), ground.height());
            for (int cell = 0; cell < ground.cellCount(); cell++) {
                sum = fold(sum, plan.cost(ground.xOf(cell), ground.yOf(cell)));
            }
            for (FloorPlan.Link link : plan.links()) {
                sum = fold(
                        sum, link.name().hashCode(), link.fromX(), link.fromY(), link.toX(), link.toY(), link.cost());
                sum = fold(sum, link.teleports() ? 1 : 0, link.twoWay() ? 1 : 0);
            }
            Set<String> doors = plan.doors().stream().map(FloorPlan.Door::name).collect(Collectors.toSet());
            for (FloorPlan.Marker marker : plan.markers()) {
                if (doors.contains(marker.name())) {
                    sum = fold(sum, marker.name().hashCode(), marker.x(), marker.y());
                }
            }
            levelHash = sum;
        }
        return levelHash;
    }

    /** Returns a hash of the walls, costs and open links as they are. */
    public long hash() {
        if (hashedVersion != ground.version()) {
            hashedVersion = ground.version();
            hash = 0;
            for (int cell = 0; cell < ground.cellCount(); cell++) {
                hash = fold(hash, ground.isWall(cell) ? 0 : ground.costOf(cell));
            }
            ground.links().open().forEach(link -> hash = fold(hash, link.from(), link.to(), link.cost()));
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
        ground.barriers().values().forEach(barrier -> barrier.save(out.add("barriers")));
        ground.links().save(out);
        if (ground.hasCosts()) {
            int[] cells = IntStream.range(0, ground.cellCount())
                    .filter(this::hasNewCost)
                    .toArray();
            out.put("costCells", cells);
            out.put("costs", Arrays.stream(cells).mapToDouble(ground::costOf).toArray());
        }
    }

    private boolean hasNewCost(int cell) {
        double planned = ground.plan().cost(ground.xOf(cell), ground.yOf(cell));
        return ground.costOf(cell) != (planned == FloorPlan.WALL ? 1 : (float) planned);
    }

    /** Restores on to a new ground of the same level. */
    public void restore(StateReader in) {
        ground.replaceBarriers(in.list("barriers").stream()
                .map(saved -> Barrier.restore(saved, ground))
                .toList());
        ground.links().restore(in, ground);
        if (in.has("costs")) {
            ground.keepCosts();
            int[] cells = in.integers("costCells");
            double[] costs = in.numbers("costs");
            for (int i = 0; i < cells.length; i++) {
                ground.setCost(ground.requireCell(cells[i]), costs[i]);
            }
        }
    }

    /** Restores what has a meaning on any level: whether each door that it still has is locked. */
    public void restoreDoors(StateReader in) {
        for (StateReader saved : in.list("barriers")) {
            if (saved.bool("isDoor") && ground.markers().all().containsKey(saved.text("name"))) {
                ground.put(ground.door(saved.text("name"), saved.bool("closed")));
            }
        }
    }
}
