package dev.wits.world.mesh.bake;

import dev.wits.world.mesh.solid.Box;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Islands;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Portal;
import dev.wits.world.mesh.tile.Tile;
import dev.wits.world.mesh.tile.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Makes a new layer for one size of body, in steps, while the old one stays in use. The result depends only on the
 * triangles and obstacles, never on what was baked before.
 */
final class LayerBake {
    /** It is complete when the steps have run. */
    final Layer layer;

    private final Steps steps;
    private final Solids solids;
    private final BakeSettings settings;
    private final Voxels voxels;
    private final TileGrid grid;
    private final Tile[] tiles;

    /** How many tiles away a jump can end. */
    private final int jumpRing;

    /** Starts from another layer's tiles, or from none. */
    LayerBake(Steps steps, Solids solids, BakeSettings settings, BodySize size, @Nullable Layer before) {
        this.steps = steps;
        this.solids = solids;
        this.settings = settings;
        this.voxels = Voxels.of(size, settings);
        this.grid = voxels.gridOver(solids.triangles());
        this.tiles = new Tile[grid.count()];
        if (before == null) {
            Arrays.fill(tiles, Tile.EMPTY);
        } else {
            System.arraycopy(before.tiles(), 0, tiles, 0, tiles.length);
        }
        this.layer = new Layer(size, grid, tiles, new Islands(tiles));
        this.jumpRing = settings.hasJumps() ? (int) Math.ceil(JumpFinder.reach(size, settings) / grid.tileWidth()) : 0;
    }

    /** Adds the steps that bake every tile. */
    void bakeAll() {
        bake(everyTile(), null);
    }

    /** Adds the steps that bake the tiles which some boxes touch. One with no obstacle left is taken from the bare level. */
    int bakeAround(List<Box> changed, Layer bare) {
        BitSet touched = new BitSet();
        double border = voxels.border() * grid.cell();
        for (Box box : changed) {
            for (int row = grid.rowAt(box.south - border); row <= grid.rowAt(box.north + border); row++) {
                for (int column = grid.columnAt(box.west - border);
                        column <= grid.columnAt(box.east + border);
                        column++) {
                    int tile = row * grid.columns() + column;
                    // An obstacle that is beside the level can still be in the way of a jump.
                    if (touches(box, tile) || grid.around(tile, 1).length < 9) {
                        touched.set(tile);
                    }
                }
            }
        }
        bake(touched, bare);
        return tiles.length / 32 + touched.cardinality() * (1 + jumpRing);
    }

    /** Adds the steps that join tiles whose polygons and jumps have been loaded. */
    void joinAll() {
        BitSet all = everyTile();
        steps.next(forEach(all, this::join), forEach(all, this::gatherJumps), this::labelIslands);
    }

    private BitSet everyTile() {
        BitSet all = new BitSet();
        all.set(0, tiles.length);
        return all;
    }

    private void bake(BitSet touched, @Nullable Layer bare) {
        BitSet searched = settings.hasJumps() ? grid.widened(touched, jumpRing) : new BitSet();
        steps.next(
                forEach(touched, tile -> bakeTile(tile, bare)),
                forEach(grid.widened(touched, 1), this::join),
                forEach(searched, tile -> findJumps(tile, touched)),
                forEach(grid.widened(searched, jumpRing), this::gatherJumps),
                this::labelIslands);
    }

    private Steps.Step forEach(BitSet some, IntUnaryOperator body) {
        int[] numbers = some.stream().toArray();
        return steps.repeat(numbers.length, i -> body.applyAsInt(numbers[i]));
    }

    private boolean touches(Box box, int tile) {
        double middle = TileGrid.SIDE / 2.0;
        return box.overlaps(grid.x(tile, middle), grid.y(tile, middle), (middle + voxels.border()) * grid.cell());
    }

    private int bakeTile(int tile, @Nullable Layer bare) {
        List<Box> boxes = new ArrayList<>(solids.boxes());
        int work = boxes.size() / 4;
        boxes.removeIf(box -> !touches(box, tile));
        if (boxes.isEmpty() && bare != null) {
            tiles[tile] = Tile.of(bare.tiles()[tile].polygons());
            return work;
        }
        tiles[tile] = Tile.EMPTY;
        TileBake bake = new TileBake(steps, solids, grid, tile, voxels, polygons -> tiles[tile] = Tile.of(polygons));
        return work + bake.begin(settings.slope(), boxes);
    }

    private int join(int tile) {
        Portal[][] portals = Portals.of(layer, tile);
        tiles[tile] = tiles[tile].withPortals(portals);
        return 15 * portals.length;
    }

    private int findJumps(int tile, BitSet touched) {
        JumpFinder finder = new JumpFinder(steps, layer, solids, settings, voxels, touched);
        steps.next(steps.repeat(tiles[tile].polygons().length, i -> finder.searchFrom(Layer.id(tile, i))), () -> {
            tiles[tile] = tiles[tile].withFound(finder.found.toArray(Hop[]::new));
            return 0;
        });
        return 0;
    }

    private int gatherJumps(int tile) {
        List<Hop> jumps = new ArrayList<>();
        int seen = 0;
        for (int near : grid.around(tile, jumpRing)) {
            seen += 1 + tiles[near].found().length;
            for (Hop jump : tiles[near].found()) {
                if (Layer.tileOf(jump.from()) == tile) {
                    jumps.add(jump);
                }
            }
        }
        tiles[tile] = tiles[tile].withJumps(jumps.toArray(Hop[]::new));
        return seen / 4;
    }

    private int labelIslands() {
        int work = layer.islands().label();
        if (!layer.islands().isLabelled()) {
            steps.next(this::labelIslands);
        }
        return work;
    }
}
