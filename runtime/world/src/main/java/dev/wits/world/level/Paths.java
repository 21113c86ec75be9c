package dev.wits.world.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Finds ways round a level's walls with A*: eight ways, no cutting of corners. It is for one thread. */
public final class Paths {
    /** How far from walls a straightened path stays, in metres. */
    private static final double CLEARANCE = 0.4;

    private final Level level;
    private final int[] regions;
    private final GridSearch search;

    public Paths(Level level) {
        this.level = level;
        int cells = level.width() * level.height();
        this.regions = new int[cells];
        this.search = new GridSearch(level);
        for (int cell = 0; cell < cells; cell++) {
            fillRegion(cell);
        }
    }

    /** Tells, without a search, whether one can walk from one place to another. */
    public boolean connects(Spot from, Spot to) {
        return !level.hasEdges()
                || (!level.isWall(from) && !level.isWall(to) && regions[cellAt(from)] == regions[cellAt(to)]);
    }

    /** Returns the length of a shortest way from cell to cell, which is infinite if there is none. It allocates nothing. */
    public double length(Spot from, Spot to) {
        if (!level.hasEdges()) {
            return from.distanceTo(to);
        }
        return connects(from, to) ? search.search(cellAt(from), cellAt(to)) : Double.POSITIVE_INFINITY;
    }

    /** Returns the places to walk straight to in turn, ending with the goal; or none if there is no way. */
    public List<Spot> find(Spot from, Spot to) {
        if (!connects(from, to)) {
            return List.of();
        }
        if (level.isClear(from, to, CLEARANCE)) {
            return List.of(to);
        }
        List<Spot> steps = cellsBetween(from, to);
        steps.add(to);
        List<Spot> corners = new ArrayList<>();
        Spot at = from;
        for (int i = 0; i < steps.size(); i++) {
            if (i + 1 == steps.size() || !level.isClear(at, steps.get(i + 1), CLEARANCE)) {
                at = steps.get(i);
                corners.add(at);
            }
        }
        return corners;
    }

    /** Returns the centres of the cells on a shortest path between two connected places, both ends included. */
    List<Spot> cellsBetween(Spot from, Spot to) {
        int start = cellAt(from);
        int goal = cellAt(to);
        search.search(start, goal);
        List<Spot> cells = new ArrayList<>();
        for (int cell = goal; cell != start; cell = search.before(cell)) {
            cells.add(new Spot(xOf(cell), yOf(cell)));
        }
        cells.add(new Spot(xOf(start), yOf(start)));
        Collections.reverse(cells);
        return cells;
    }

    /** Gives one number to all the open cells that connect to this one, unless they have one. */
    private void fillRegion(int first) {
        Deque<Integer> pending = new ArrayDeque<>();
        claim(xOf(first), yOf(first), first + 1, pending);
        while (!pending.isEmpty()) {
            int cell = pending.remove();
            claim(xOf(cell) - 1, yOf(cell), first + 1, pending);
            claim(xOf(cell) + 1, yOf(cell), first + 1, pending);
            claim(xOf(cell), yOf(cell) - 1, first + 1, pending);
            claim(xOf(cell), yOf(cell) + 1, first + 1, pending);
        }
    }

    private void claim(int x, int y, int region, Deque<Integer> pending) {
        int cell = y * level.width() + x;
        if (!level.isWall(x, y) && regions[cell] == 0) {
            regions[cell] = region;
            pending.add(cell);
        }
    }

    private int cellAt(Spot spot) {
        return Level.cellOf(spot.y()) * level.width() + Level.cellOf(spot.x());
    }

    private int xOf(int cell) {
        return cell % level.width();
    }

    private int yOf(int cell) {
        return cell / level.width();
    }
}
