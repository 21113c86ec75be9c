package dev.wits.world.influence;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * For each side, where it is or has just been, and where it has lost people. One body counts 1 where it stands, and less
 * with distance, but not through walls. Nothing is kept until something first asks. A world with no level has none.
 */
public final class Influence {
    /** How far a body and a death are felt, in metres. */
    private static final double PRESENCE_REACH = 12;

    private static final double DEATH_REACH = 6;

    /** In seconds. */
    private static final double PRESENCE_HALF_LIFE = 3;

    private static final double DEATH_HALF_LIFE = 15;
    private static final double INTERVAL = 0.5;

    /** Less than this is nobody's ground. */
    private static final double FAINT = 0.02;

    private final Ground ground;
    private final Crowd crowd;
    private final Map<String, Side> sides = new LinkedHashMap<>();
    private boolean used;
    private double now;
    private double due;

    private record Side(Layer presence, Layer deaths, int color) {}

    public Influence(Ground ground, Crowd crowd) {
        this.ground = ground;
        this.crowd = crowd;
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

    public void mourn(Pawn fallen) {
        if (used && !fallen.side().isEmpty()) {
            Layer deaths = sideOf(fallen).deaths();
            spread(fallen.spot(), DEATH_REACH, (cell, share) -> deaths.set(cell, deaths.at(cell, now) + share, now));
        }
    }

    /** Returns a side's presence at a place, less that of all others. */
    public double lead(String side, Spot place) {
        return isOnTheMap(place) ? presence(side, ground.cellAt(place)) - rivals(side, ground.cellAt(place)) : 0;
    }

    /** Returns the presence of a side's enemies at a place, and its own recent deaths there. */
    public double danger(String side, Spot place) {
        if (!isOnTheMap(place)) {
            return 0;
        }
        Side own = sides.get(side);
        return rivals(side, ground.cellAt(place))
                + (own == null ? 0 : own.deaths().at(ground.cellAt(place), now));
    }

    /** Tells whether a side leads in a cell, and its enemies do in one beside it. */
    public boolean isFront(String side, int cell) {
        if (presence(side, cell) < FAINT || presence(side, cell) < rivals(side, cell)) {
            return false;
        }
        return ground.neighboursOf(cell).anyMatch(next -> presence(side, next) < rivals(side, next));
    }

    /** Returns the nearest place on a side's front line, within a radius. */
    public Optional<Spot> front(String side, Spot from, double radius) {
        use();
        return ground.cellsAround(from, radius).stream()
                .filter(cell -> isFront(side, cell))
                .map(ground::centreOf)
                .min(Comparator.comparingDouble(from::distanceTo));
    }

    /** Returns the colour of each side that has been seen. */
    public Map<String, Integer> colors() {
        Map<String, Integer> colors = new LinkedHashMap<>();
        sides.forEach((name, side) -> colors.put(name, side.color()));
        return colors;
    }

    private boolean isOnTheMap(Spot place) {
        use();
        return ground.hasEdges() && !ground.isWall(place);
    }

    private void use() {
        if (!used && ground.hasEdges()) {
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

    private Side sideOf(Pawn pawn) {
        return sides.computeIfAbsent(
                pawn.side(), unused -> newSide(pawn.walker().color()));
    }

    private Side newSide(int color) {
        return new Side(
                new Layer(ground.cellCount(), PRESENCE_HALF_LIFE),
                new Layer(ground.cellCount(), DEATH_HALF_LIFE),
                color);
    }

    private void stampPresence() {
        due = now + INTERVAL;
        Map<Side, Map<Integer, Double>> sums = new HashMap<>();
        for (Pawn pawn : crowd.all()) {
            if (!pawn.isGone() && !pawn.isMarker() && !pawn.side().isEmpty()) {
                Map<Integer, Double> sum = sums.computeIfAbsent(sideOf(pawn), unused -> new HashMap<>());
                spread(pawn.spot(), PRESENCE_REACH, (cell, share) -> sum.merge(cell, share, Double::sum));
            }
        }
        sums.forEach((side, sum) -> sum.forEach((cell, value) ->
                side.presence().set(cell, Math.max(value, side.presence().at(cell, now)), now)));
    }

    /** Gives each cell that can be walked to inside a circle its share, from 1 in the middle to 0 at the edge. */
    private void spread(Spot centre, double reach, BiConsumer<Integer, Double> share) {
        if (ground.isWall(centre)) {
            return;
        }
        Deque<Integer> pending = new ArrayDeque<>(List.of(ground.cellAt(centre)));
        Set<Integer> seen = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            int cell = pending.remove();
            double nearness = 1 - centre.distanceTo(ground.centreOf(cell)) / reach;
            if (nearness > 0) {
                share.accept(cell, nearness);
                ground.neighboursOf(cell).filter(seen::add).forEach(pending::add);
            }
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
