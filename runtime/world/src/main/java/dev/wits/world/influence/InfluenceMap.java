package dev.wits.world.influence;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.Directions;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * For each side, where it is or has just been, and where it has lost people. One body counts 1 where it stands, and less
 * with distance, but not through walls. Nothing is kept until something first asks. A world with no level has none.
 */
public final class InfluenceMap {
    /** How far a body and a death are felt, in metres. */
    private static final double PRESENCE_REACH = 12;

    private static final double DEATH_REACH = 6;

    /** In seconds. */
    private static final double PRESENCE_HALF_LIFE = 3;

    private static final double DEATH_HALF_LIFE = 15;
    private static final double INTERVAL = 0.5;

    /** Less than this is nobody's ground. */
    private static final double FAINT = 0.02;

    private final NavGrid grid;
    private final BodyIndex bodies;
    private final Map<String, Side> sides = new LinkedHashMap<>();
    private boolean used;
    private double now;
    private double due;

    // Scratch, for each cell. It is all zero between uses.
    private double[] sums = {};
    private boolean[] seen = {};

    private interface Shares {
        void give(int cell, double share);
    }

    private record Side(DecayingLayer presence, DecayingLayer deaths, int color) {}

    public InfluenceMap(NavGrid grid, BodyIndex bodies) {
        this.grid = grid;
        this.bodies = bodies;
    }

    public boolean isUsed() {
        return used;
    }

    public void beginTick(double time) {
        now = time;
        if (used && now >= due) {
            stampPresence();
        }
    }

    public void mourn(TrackedBody fallen) {
        if (used && !fallen.side().isEmpty()) {
            DecayingLayer deaths = sideOf(fallen).deaths();
            spread(fallen.spot(), DEATH_REACH, (cell, share) -> deaths.set(cell, deaths.at(cell, now) + share, now));
        }
    }

    /** Returns a side's presence at a place, less that of all others. */
    public double lead(String side, Spot place) {
        return isOnTheMap(place) ? presence(side, grid.cellAt(place)) - rivals(side, grid.cellAt(place)) : 0;
    }

    /** Returns the presence of a side's enemies at a place, and its own recent deaths there. */
    public double danger(String side, Spot place) {
        if (!isOnTheMap(place)) {
            return 0;
        }
        Side own = sides.get(side);
        return rivals(side, grid.cellAt(place))
                + (own == null ? 0 : own.deaths().at(grid.cellAt(place), now));
    }

    /** Tells whether a side leads in a cell, and its enemies do in one beside it. */
    public boolean isFront(String side, int cell) {
        if (presence(side, cell) < FAINT || presence(side, cell) < rivals(side, cell)) {
            return false;
        }
        return grid.neighboursOf(cell).anyMatch(next -> presence(side, next) < rivals(side, next));
    }

    /** Returns the nearest place on a side's front line, within a radius. */
    public Optional<Spot> front(String side, Spot from, double radius) {
        use();
        return grid.cellsAround(from, radius).stream()
                .filter(cell -> isFront(side, cell))
                .map(grid::centreOf)
                .min(Comparator.comparingDouble(from::groundDistanceTo));
    }

    /** Returns the colour of each side that has been seen. */
    public Map<String, Integer> colors() {
        Map<String, Integer> colors = new LinkedHashMap<>();
        sides.forEach((name, side) -> colors.put(name, side.color()));
        return colors;
    }

    private boolean isOnTheMap(Spot place) {
        use();
        return grid.hasEdges() && !grid.isWall(place);
    }

    private void use() {
        if (!used && grid.hasEdges()) {
            used = true;
            stampPresence();
        }
    }

    private double presence(String side, int cell) {
        Side known = sides.get(side);
        return known == null ? 0 : known.presence().at(cell, now);
    }

    private double rivals(String side, int cell) {
        double sum = 0;
        for (String other : sides.keySet()) {
            sum += other.equals(side) ? 0 : presence(other, cell);
        }
        return sum;
    }

    private Side sideOf(TrackedBody tracked) {
        return sides.computeIfAbsent(
                tracked.side(), unused -> newSide(tracked.walker().color()));
    }

    private Side newSide(int color) {
        return new Side(
                new DecayingLayer(grid.cellCount(), PRESENCE_HALF_LIFE),
                new DecayingLayer(grid.cellCount(), DEATH_HALF_LIFE),
                color);
    }

    private void stampPresence() {
        due = now + INTERVAL;
        Map<Side, List<Spot>> places = new LinkedHashMap<>();
        for (TrackedBody tracked : bodies.all()) {
            if (!tracked.isGone() && !tracked.isMarker() && !tracked.side().isEmpty()) {
                places.computeIfAbsent(sideOf(tracked), unused -> new ArrayList<>())
                        .add(tracked.spot());
            }
        }
        places.forEach((side, spots) -> stamp(side.presence(), spots));
    }

    private void stamp(DecayingLayer presence, List<Spot> spots) {
        sums = sums.length == 0 ? new double[grid.cellCount()] : sums;
        BitSet felt = new BitSet();
        for (Spot spot : spots) {
            spread(spot, PRESENCE_REACH, (cell, share) -> {
                sums[cell] += share;
                felt.set(cell);
            });
        }
        felt.stream().forEach(cell -> {
            presence.set(cell, Math.max(sums[cell], presence.at(cell, now)), now);
            sums[cell] = 0;
        });
    }

    /** Gives each cell that can be walked to inside a circle its share, from 1 in the middle to 0 at the edge. */
    private void spread(Spot centre, double reach, Shares shares) {
        if (grid.isWall(centre)) {
            return;
        }
        seen = seen.length == 0 ? new boolean[grid.cellCount()] : seen;
        int across = 2 * (int) reach + 5;
        int[] queue = new int[across * across];
        int count = 0;
        queue[count++] = grid.cellAt(centre);
        seen[queue[0]] = true;
        for (int i = 0; i < count; i++) {
            int cell = queue[i];
            double nearness = 1 - centre.groundDistanceTo(grid.centreOf(cell)) / reach;
            if (nearness <= 0) {
                continue;
            }
            shares.give(cell, nearness);
            int exits = grid.exitsOf(cell);
            for (int way = 0; way < Directions.COUNT; way++) {
                int next = grid.neighbourOf(cell, way);
                if ((exits & (1 << way)) != 0 && !seen[next]) {
                    seen[next] = true;
                    queue[count++] = next;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            seen[queue[i]] = false;
        }
    }

    public void save(StateWriter out) {
        out.put("used", used).put("now", now).put("due", due);
        sides.forEach((name, side) -> {
            StateWriter saved = out.add("sides").put("name", name).put("color", side.color());
            side.presence().save(saved.group("presence"));
            side.deaths().save(saved.group("deaths"));
        });
    }

    public void restore(StateReader in) {
        used = in.bool("used");
        now = in.number("now");
        due = in.number("due");
        for (StateReader saved : in.list("sides")) {
            Side side = newSide(saved.integer("color"));
            side.presence().restore(saved.group("presence"));
            side.deaths().restore(saved.group("deaths"));
            sides.put(saved.text("name"), side);
        }
    }
}
