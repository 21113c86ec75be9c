package dev.wits.world.grid;

import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelData;
import dev.wits.world.body.Spot;

/**
 * A grid as it is for bodies that are several cells wide. Each of its cells stands for the square of that many that has
 * it at the top left, and is open only if they all are. A wide body is then one of the usual size in it, moved by
 * {@link #shift} along each axis, so every planner works unchanged and a gap of an even width is found too.
 */
public final class WideGrid {
    private final NavGrid base;
    private final int side;
    private final NavGrid grid;

    /** Follows a grid that has edges from now on. */
    public WideGrid(NavGrid base, int side) {
        this.base = base;
        this.side = side;
        GridLevelData plan = new GridLevelData(base.width(), base.height());
        float[] costs = plan.costs();
        for (int cell = 0; cell < costs.length; cell++) {
            costs[cell] = (float) dearestAlong(base.xOf(cell), base.yOf(cell));
        }
        for (int cell = 0; cell < costs.length; cell++) {
            for (int down = 1; down < side && costs[cell] != LevelData.WALL; down++) {
                int below = cell + down * base.width();
                costs[cell] = below < costs.length ? Math.max(costs[cell], costs[below]) : (float) LevelData.WALL;
            }
        }
        this.grid = new NavGrid(plan);
        copyLinks();
        base.watch(this::update);
        base.links().watch(this::copyLinks);
    }

    public NavGrid grid() {
        return grid;
    }

    /** Returns how far the middle of a square is from the centre of its top left cell, along each axis. */
    public double shift() {
        return (side - 1) / 2.0;
    }

    /** Returns the open cell whose square covers a place of the level and is nearest to being centred on it, or -1. */
    public int squareOver(Spot place) {
        Spot wanted = new Spot(place.x() - shift(), place.y() - shift());
        int best = -1;
        if (!base.isWall(place)) {
            for (int y = NavGrid.round(place.y()) - side + 1; y <= NavGrid.round(place.y()); y++) {
                for (int x = NavGrid.round(place.x()) - side + 1; x <= NavGrid.round(place.x()); x++) {
                    if (!grid.isWall(x, y)
                            && (best < 0
                                    || wanted.distanceTo(new Spot(x, y)) < wanted.distanceTo(grid.centreOf(best)))) {
                        best = grid.cellAt(x, y);
                    }
                }
            }
        }
        return best;
    }

    /** Returns the highest cost in the top row of a square, which is infinite if a wall is in it. */
    private double dearestAlong(int left, int y) {
        double dearest = 1;
        for (int x = left; x < left + side; x++) {
            if (base.isWall(x, y)) {
                return LevelData.WALL;
            }
            dearest = Math.max(dearest, base.costOf(base.cellAt(x, y)));
        }
        return dearest;
    }

    private void update(int changed) {
        for (int top = Math.max(0, base.yOf(changed) - side + 1); top <= base.yOf(changed); top++) {
            for (int left = Math.max(0, base.xOf(changed) - side + 1); left <= base.xOf(changed); left++) {
                double dearest = 1;
                for (int y = top; y < top + side && dearest != LevelData.WALL; y++) {
                    dearest = Math.max(dearest, dearestAlong(left, y));
                }
                grid.setWall(grid.cellAt(left, top), dearest == LevelData.WALL);
                grid.setCost(grid.cellAt(left, top), dearest == LevelData.WALL ? 1 : dearest);
            }
        }
        copyLinks();
    }

    /** A wide body can take a link that has room for it at both ends. */
    private void copyLinks() {
        grid.links()
                .replaceAll(base.links().open().stream()
                        .map(link -> new GridLink(
                                link.name(),
                                squareOver(base.centreOf(link.from())),
                                squareOver(base.centreOf(link.to())),
                                link.cost(),
                                link.teleports()))
                        .filter(link -> link.from() >= 0 && link.to() >= 0)
                        .toList());
    }
}
