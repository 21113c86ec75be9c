package dev.wits.level.tiled;

import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.shape.CellBox;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.level.tiled.shape.Rasterizer;
import dev.wits.level.tiled.shape.WorkLimit;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Takes walls and costs from a tile layer. A tile covers the same cells around it wherever it stands in the layer. */
final class TileLayerReader {
    private final TiledLayer layer;
    private final TiledContext context;
    private final GridLevelData map;
    private final CellBox reach;
    private final Map<Integer, List<Row>> rowsByGlobalId = new HashMap<>();

    /** A stretch of the cells that a tile covers, counted from the cell that it stands in. */
    private record Row(int y, int fromX, int endX, double cost) {}

    private TileLayerReader(TiledLayer layer, CellBox cells, TiledContext context, GridLevelData map) {
        this.layer = layer;
        this.context = context;
        this.map = map;
        // Further from its own cell than this, no tile of the layer is over the map.
        this.reach =
                new CellBox(-cells.right(), -cells.bottom(), map.width() - cells.left(), map.height() - cells.top());
    }

    /** Reads into a map that stands for some of Tiled's cells. */
    static void read(TiledLayer layer, TiledContext context, CellBox bounds, GridLevelData map) throws LevelException {
        List<Chunk> chunks = Chunk.allIn(layer.part(), context.root());
        CellBox all = chunks.stream().map(Chunk::cells).reduce(CellBox::union).orElse(bounds);
        TileLayerReader reader = new TileLayerReader(layer, all.moved(-bounds.left(), -bounds.top()), context, map);
        for (Chunk chunk : chunks) {
            reader.place(TileData.read(chunk), chunk.cells().moved(-bounds.left(), -bounds.top()));
        }
    }

    private void place(int[] globalIds, CellBox cells) throws LevelException {
        for (int i = 0; i < globalIds.length; i++) {
            if (TileData.withoutFlips(globalIds[i]) == 0) {
                continue;
            }
            int x = cells.left() + i % cells.width();
            int y = cells.top() + i / cells.width();
            for (Row row : rowsOf(globalIds[i])) {
                context.workLimit().add(WorkLimit.TILE_ROW + row.endX() - row.fromX(), layer.part());
                map.fill(y + row.y(), x + row.fromX(), x + row.endX(), row.cost());
            }
        }
    }

    private List<Row> rowsOf(int globalId) throws LevelException {
        List<Row> rows = rowsByGlobalId.get(globalId);
        if (rows == null) {
            context.workLimit().add(WorkLimit.KEPT, layer.part());
            rows = rasterize(context.tilesets().tile(context.root(), globalId), globalId);
            rowsByGlobalId.put(globalId, rows);
        }
        return rows;
    }

    private List<Row> rasterize(Tile tile, int globalId) throws LevelException {
        TiledElement part = tile.part;
        GroundEffect surface = part == null
                ? layer.surface()
                : layer.surface().overruledBy(context.classes().traitsOf(part, "tile"));
        Point grid = context.grid();
        Point size = tile.tileset.sizeInLayer(tile);
        // A tile stands on the bottom left corner of its cell.
        UnaryOperator<Point> drawn = tile.drawnIn(new Point(0, grid.y() - size.y(), 0), size, globalId);
        boolean large = size.x() > grid.x() || size.y() > grid.y();
        // Art that is not a whole number of cells overhangs its neighbours, as a wall drawn in perspective does.
        boolean overhangs = large && (size.x() % grid.x() != 0 || size.y() % grid.y() != 0);
        ObjectShape footprint = overhangs
                ? ObjectShape.rectangle(grid.x(), grid.y())
                : tile.picture().map(drawn);
        if (large && surface.isWall() && tile.shapes(context.files()).isEmpty()) {
            context.warn(
                    layer.part(),
                    "this layer has wall tiles that are larger than a cell and have no collision shapes, so "
                            + (overhangs ? "only the cell that each stands in" : "all of each one's picture")
                            + " is wall; draw their shapes in Tiled's collision editor");
        }
        List<Row> rows = new ArrayList<>();
        for (CostShape patch : CostShape.allOf(tile, surface, footprint, drawn, layer.part(), context)) {
            layer.warnOfParallax(context);
            Rasterizer.Rows keep = (y, fromX, endX) -> {
                context.workLimit().add(WorkLimit.KEPT, layer.part());
                rows.add(new Row(y, fromX, endX, patch.cost()));
            };
            new Rasterizer(reach, context.workLimit(), layer.part(), keep)
                    .cover(patch.outline().map(at -> layer.toMetres(at, grid)));
        }
        return rows;
    }
}
