package dev.wits.world.navmesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.Poly;

/** The tiles of a navmesh. Each is baked when it is first needed, and again after its cells have changed. */
public final class NavmeshTiles {
    /** What baking one costs, in the cells that a grid search looks at in the same time. */
    private static final int WORTH = 10_000;

    private final NavGrid grid;
    private final int columns;
    private final int rows;
    final NavMesh mesh;
    private final BitSet stale = new BitSet();
    private final BitSet unloaded = new BitSet();

    /** In the order of their latest baking, which decides the order of Detour's links, and so how its ties fall. */
    private final Set<Integer> baked = new LinkedHashSet<>();

    private int version;

    /** Takes a ground that has edges. */
    NavmeshTiles(NavGrid grid) {
        this.grid = grid;
        this.columns = (grid.width() + TileBaker.SIDE - 1) / TileBaker.SIDE;
        this.rows = (grid.height() + TileBaker.SIDE - 1) / TileBaker.SIDE;
        NavMeshParams layout = new NavMeshParams();
        layout.orig[0] = -0.5f;
        layout.orig[2] = -0.5f;
        layout.tileWidth = TileBaker.SIDE;
        layout.tileHeight = TileBaker.SIDE;
        layout.maxTiles = columns * rows;
        layout.maxPolys = Short.MAX_VALUE;
        this.mesh = new NavMesh(layout, TileBaker.MOST_CORNERS);
        stale.set(0, columns * rows);
        // A wall keeps the mesh off the cells beside it, which may be in the next tile.
        grid.watch(cell -> stale.or(around(grid.centreOf(cell), 1)));
    }

    /** Returns a number that grows whenever tiles are loaded or unloaded. */
    public int version() {
        return version;
    }

    /** Loads or unloads those that come within so many metres of a place, along each axis. */
    public void setLoaded(Spot centre, double reach, boolean loaded) {
        around(centre, reach).stream()
                .filter(tile -> unloaded.get(tile) == loaded)
                .forEach(tile -> {
                    unloaded.set(tile, !loaded);
                    stale.set(tile);
                    version++;
                    if (!loaded) {
                        bake(tile);
                    }
                });
    }

    /** Starts a new one with the same tiles unloaded as another. */
    public void unloadAs(NavmeshTiles other) {
        unloaded.or(other.unloaded);
    }

    /** Bakes what the budget allows, and returns whether all are now up to date. */
    boolean catchUp(WorkBudget budget) {
        while (!stale.isEmpty() && budget.left() > 0) {
            bake(stale.nextSetBit(0));
            budget.spend(WORTH);
        }
        return stale.isEmpty();
    }

    /** Bakes what is needed near a place, now. */
    void catchUp(Spot centre, double reach) {
        around(centre, reach).stream().filter(stale::get).forEach(this::bake);
    }

    /** Gives the corners of each polygon, as x and y in turn. */
    public void forEachPolygon(Consumer<double[]> corners) {
        for (int tile = 0; tile < mesh.getMaxTiles(); tile++) {
            MeshData data = mesh.getTile(tile).data;
            for (Poly polygon : data == null ? new Poly[0] : data.polys) {
                double[] points = new double[2 * polygon.vertCount];
                Arrays.setAll(points, i -> data.verts[3 * polygon.verts[i / 2] + 2 * (i % 2)]);
                corners.accept(points);
            }
        }
    }

    /** Returns a hash of which are unloaded, which is 0 if none is. */
    public long hash() {
        return unloaded.isEmpty() ? 0 : unloaded.hashCode();
    }

    public void save(StateWriter out) {
        out.put("stale", stale.toLongArray())
                .put("unloaded", unloaded.toLongArray())
                .put("baked", baked.stream().mapToInt(Integer::intValue).toArray());
    }

    public void restore(StateReader in) {
        unloaded.or(BitSet.valueOf(in.longIntegers("unloaded")));
        Arrays.stream(in.integers("baked")).forEach(tile -> bake(Objects.checkIndex(tile, columns * rows)));
        stale.or(BitSet.valueOf(in.longIntegers("stale")).get(0, columns * rows));
    }

    private BitSet around(Spot centre, double reach) {
        BitSet tiles = new BitSet();
        int lastColumn = Math.min(columns - 1, tileOf(centre.x() + reach));
        int lastRow = Math.min(rows - 1, tileOf(centre.y() + reach));
        for (int row = Math.max(0, tileOf(centre.y() - reach)); row <= lastRow; row++) {
            for (int column = Math.max(0, tileOf(centre.x() - reach)); column <= lastColumn; column++) {
                tiles.set(row * columns + column);
            }
        }
        return tiles;
    }

    private static int tileOf(double coordinate) {
        return Math.floorDiv(NavGrid.round(coordinate), TileBaker.SIDE);
    }

    private void bake(int tile) {
        stale.clear(tile);
        baked.remove(tile);
        baked.add(tile);
        long old = mesh.getTileRefAt(tile % columns, tile / columns, 0);
        if (old != 0) {
            mesh.removeTile(old);
        }
        MeshData data = unloaded.get(tile) ? null : TileBaker.bake(grid, tile % columns, tile / columns);
        if (data != null) {
            mesh.addTile(data, 0, 0);
        }
    }
}
