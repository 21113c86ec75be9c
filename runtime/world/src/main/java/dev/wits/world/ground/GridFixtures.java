package dev.wits.world.ground;

import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.grid.Barrier;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.spatial.BodyIndex;
import java.util.List;

/** Doors and obstacles as cells that are walls, and links from cell to cell. */
record GridFixtures(NavGrid grid, BodyIndex bodies) implements Fixtures {
    /** A box covers each cell whose centre is this near, in metres, so that a thin one leaves no gap. */
    private static final double THINNEST = 0.5;

    @Override
    public boolean hasDoor(String name) {
        Barrier known = grid.barriers().get(name);
        return grid.markers().all().containsKey(name) || (known != null && known.isDoor());
    }

    @Override
    public Change setLocked(String door, boolean locked) {
        return put(door(door, locked));
    }

    @Override
    public boolean isLocked(String door) {
        return grid.barriers().containsValue(door(door, true));
    }

    @Override
    public void followMarkers(String name) {
        Barrier old = grid.barriers().get(name);
        if (old != null && old.isDoor()) {
            grid.put(
                    grid.markers().all().containsKey(name)
                            ? grid.door(name, false)
                            : new Barrier(name, List.of(), false, false));
        }
    }

    private Barrier door(String name, boolean locked) {
        Barrier known = grid.barriers().get(name);
        return known != null && known.isDoor() && !grid.markers().all().containsKey(name)
                ? new Barrier(name, known.cells(), locked, true)
                : grid.door(name, locked);
    }

    @Override
    public Change place(Obstacle box) {
        Vector2 along = Vector2.along(box.heading(), 1);
        List<Integer> cells = grid.requireEdges().cellsAround(box.base(), box.length() + box.width() + 1).stream()
                .filter(cell -> {
                    Vector2 way = Vector2.between(box.base(), grid.centreOf(cell));
                    return Math.abs(way.dot(along)) <= Math.max(THINNEST, box.length() / 2)
                            && Math.abs(way.dot(along.across())) <= Math.max(THINNEST, box.width() / 2);
                })
                .toList();
        return put(new Barrier(
                box.name(), cells.isEmpty() ? grid.cellsAround(box.base(), 0) : cells, box.closed(), box.isDoor()));
    }

    @Override
    public Change placeAround(String name, Spot centre, double radius) {
        return put(new Barrier(name, grid.requireEdges().cellsAround(centre, radius), true, false));
    }

    private Change put(Barrier barrier) {
        if (barrier.cells().isEmpty()) {
            return Change.NOWHERE;
        } else if (barrier.closed() && barrier.cells().stream().anyMatch(this::isOccupied)) {
            return Change.OCCUPIED;
        }
        grid.put(barrier);
        return Change.DONE;
    }

    private boolean isOccupied(int cell) {
        return bodies.inOrderOver(grid.centreOf(cell), 1).stream()
                .anyMatch(tracked -> !tracked.isProp()
                        && Math.abs(tracked.x() - grid.xOf(cell)) <= 0.5 + 1e-6
                        && Math.abs(tracked.y() - grid.yOf(cell)) <= 0.5 + 1e-6);
    }

    @Override
    public boolean removeObstacle(String name) {
        Barrier old = grid.barriers().get(name);
        if (old == null || !old.closed() || old.isDoor()) {
            return false;
        }
        grid.put(new Barrier(name, List.of(), false, false));
        return true;
    }

    @Override
    public boolean putLink(MeshLink link, boolean twoWay) {
        if (grid.requireEdges().isWall(link.from()) || grid.isWall(link.to())) {
            return false;
        }
        boolean teleports = link.kind() == LinkKind.TELEPORT;
        double cost = teleports ? 1 : link.from().groundDistanceTo(link.to());
        grid.links()
                .put(
                        new GridLink(link.name(), grid.cellAt(link.from()), grid.cellAt(link.to()), cost, teleports),
                        twoWay);
        return true;
    }

    @Override
    public boolean setLinksOpen(String name, boolean open) {
        return grid.requireEdges().links().setOpen(name, open);
    }
}
