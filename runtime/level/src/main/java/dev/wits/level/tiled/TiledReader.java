package dev.wits.level.tiled;

import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledFiles;
import dev.wits.level.tiled.file.TiledValue;
import dev.wits.level.tiled.shape.CellBox;
import dev.wits.program.text.Spelling;
import java.util.List;

/** Makes a level of a Tiled map. A layer overrules those below it. */
public final class TiledReader {
    /** As many as 64 layers of the largest map have. A compressed layer takes next to no room in a file. */
    private static final long MOST_TILES = 64L * LevelData.MAX_SIDE * LevelData.MAX_SIDE;

    private TiledReader() {}

    public static LevelData read(TiledElement root, TiledFiles files) throws LevelException {
        requirePlainGrid(root);
        TiledContext context = TiledContext.of(root, files);
        List<TiledLayer> layers = TiledLayer.allIn(context);
        countTiles(layers, root);
        CellBox bounds = MapBounds.of(layers, context);
        GridLevelData map = new GridLevelData(bounds.width(), bounds.height());
        ObjectLayerReader objects = new ObjectLayerReader(context, bounds, map);
        for (TiledLayer layer : layers) {
            if (layer.part().is("layer")) {
                TileLayerReader.read(layer, context, bounds, map);
            } else if (layer.part().is("objectgroup")) {
                objects.read(layer);
            } else if (layer.surface().changesGround()) {
                context.warn(layer.part(), "an image layer gives no walls or costs; draw them as tiles or objects");
            }
        }
        objects.finish();
        if (!map.hasWalls() && !GroundEffect.isUnticked(context.classes().traitsOf(root, "map"))) {
            context.warn(
                    root,
                    "nothing in this map is a wall; to mark walls, give tiles collision shapes, name a layer"
                            + " 'walls' or 'collision', or tick a property 'solid' on a layer, tile, object or"
                            + " class; if it should have none, give the map an unticked property 'solid'");
        }
        map.warnings().addAll(context.warnings().all());
        return map;
    }

    private static void requirePlainGrid(TiledElement root) throws LevelException {
        if (!root.is("map")) {
            throw root.fault("this is not a Tiled map; name the .tmx or .tmj file that has the layers");
        }
        TiledValue orientation = root.attribute("orientation", "orthogonal");
        if (!orientation.text().equalsIgnoreCase("orthogonal")) {
            throw orientation.fault(
                    "this map is " + Spelling.quote(orientation.text()) + "; a level must be orthogonal");
        }
        if (!MapBounds.isInfinite(root)) {
            Chunk.sizeOf(root);
        }
    }

    /** Refuses too many tiles without unpacking any. */
    private static void countTiles(List<TiledLayer> layers, TiledElement root) throws LevelException {
        long tiles = 0;
        for (TiledLayer layer : layers) {
            if (layer.part().is("layer")) {
                tiles += Chunk.allIn(layer.part(), root).stream()
                        .mapToLong(Chunk::count)
                        .sum();
            }
            if (tiles > MOST_TILES) {
                throw layer.part()
                        .fault("with this layer the map has more tiles than 64 layers of 2,048 by 2,048, which is the"
                                + " limit; merge some layers");
            }
        }
    }
}
