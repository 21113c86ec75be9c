package dev.wits.sandbox.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;

/** Finds ways round a level's walls with A*: eight ways, no cutting of corners. It is for one thread. */
public final class Paths {
    /** How far from walls a straightened path stays, in metres. */
    private static final double CLEARANCE = 0.4;

    private static final double DIAGONAL = StrictMath.sqrt(2);

    /** A cell to look at. Ties fall to the cell's number, so that the path never depends on the queue's inner order. */
    private record Lead(int cell, double cost, double estimate) {
        static final Comparator<Lead> BEST_FIRST =
                Comparator.comparingDouble(Lead::estimate).thenComparingInt(Lead::cell);
    }

    private final Level level;
    private final int[] regions;
    private final int[] cameFrom;
    private final double[] costs;
    private final BitSet reached = new BitSet();

    public Paths(Level level) {
        this.level = level;
        int cells = level.width() * level.height();
        this.regions = new int[cells];
        this.cameFrom = new int[cells];
        this.costs = new double[cells];
        for (int cell = 0; cell < cells; cell++) {
            fillRegion(cell);
        }
    }

    /** Tells, without a search, whether one can walk from one place to another. */
    public boolean connects(Spot from, Spot to) {
        return !level.hasEdges()
                || (!level.isWall(from) && !level.isWall(to) && regions[cellAt(from)] == regions[cellAt(to)]);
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
        PriorityQueue<Lead> leads = new PriorityQueue<>(Lead.BEST_FIRST);
        reached.clear();
        reached.set(start);
        costs[start] = 0;
        for (Lead lead = new Lead(start, 0, 0); lead.cell() != goal; lead = leads.remove()) {
            if (lead.cost() <= costs[lead.cell()]) {
                expand(lead, goal, leads);
            }
        }
        List<Spot> cells = new ArrayList<>();
        for (int cell = goal; cell != start; cell = cameFrom[cell]) {
            cells.add(new Spot(xOf(cell), yOf(cell)));
        }
        cells.add(new Spot(xOf(start), yOf(start)));
        Collections.reverse(cells);
        return cells;
    }

    private void expand(Lead lead, int goal, PriorityQueue<Lead> leads) {
        int x = xOf(lead.cell());
        int y = yOf(lead.cell());
        for (int toY = y - 1; toY <= y + 1; toY++) {
            for (int toX = x - 1; toX <= x + 1; toX++) {
                if (level.isWall(toX, toY) || level.isWall(toX, y) || level.isWall(x, toY)) {
                    continue;
                }
                int next = toY * level.width() + toX;
                double cost = lead.cost() + (toX != x && toY != y ? DIAGONAL : 1);
                if (!reached.get(next) || cost < costs[next] - 1e-9) {
                    reached.set(next);
                    costs[next] = cost;
                    cameFrom[next] = lead.cell();
                    leads.add(new Lead(next, cost, cost + octileDistance(next, goal)));
                }
            }
        }
    }

    private double octileDistance(int from, int to) {
        int across = Math.abs(xOf(from) - xOf(to));
        int down = Math.abs(yOf(from) - yOf(to));
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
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
