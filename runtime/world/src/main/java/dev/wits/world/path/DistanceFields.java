package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** How far each cell is, by walking, from the markers of a name. */
public final class DistanceFields {
    /** A game's own markers may move, and each new set of starts takes a number for every cell. */
    private static final int MOST_KEPT = 64;

    private final NavGrid grid;
    private final Map<List<Spot>, double[]> known = new HashMap<>();
    private int version;

    private record Reached(int cell, double metres) {}

    public DistanceFields(NavGrid grid) {
        this.grid = grid;
    }

    /** Returns the metres from the nearest start to a place, or -1 if there is no way. */
    public double distance(List<Spot> starts, Spot place) {
        if (!grid.hasEdges()) {
            return starts.stream().mapToDouble(place::groundDistanceTo).min().orElse(-1);
        }
        if (version != grid.version() || known.size() > MOST_KEPT) {
            version = grid.version();
            known.clear();
        }
        return grid.isWall(place) ? -1 : known.computeIfAbsent(List.copyOf(starts), this::measure)[grid.cellAt(place)];
    }

    private double[] measure(List<Spot> starts) {
        double[] metres = new double[grid.cellCount()];
        Arrays.fill(metres, -1);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::metres));
        starts.stream()
                .filter(start -> !grid.isWall(start))
                .forEach(start -> open.add(new Reached(grid.cellAt(start), 0)));
        while (!open.isEmpty()) {
            Reached at = open.remove();
            if (metres[at.cell()] < 0) {
                metres[at.cell()] = at.metres();
                grid.neighboursOf(at.cell())
                        .filter(next -> metres[next] < 0)
                        .forEach(next -> open.add(new Reached(
                                next, at.metres() + grid.centreOf(next).distanceTo(grid.centreOf(at.cell())))));
                grid.links().open().stream()
                        .filter(link -> link.from() == at.cell() && !grid.isWall(link.to()))
                        .forEach(link -> open.add(new Reached(link.to(), at.metres() + link.cost())));
            }
        }
        return metres;
    }
}
