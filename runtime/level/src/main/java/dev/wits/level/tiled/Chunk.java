package dev.wits.level.tiled;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.shape.CellBox;
import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a layer's tiles, still packed. The layer of a finite map is one chunk.
 *
 * @param data says how they are packed
 * @param tiles holds them
 * @param cells where they lie, in Tiled's coordinates
 */
record Chunk(TiledElement data, TiledElement tiles, CellBox cells) {
    static List<Chunk> allIn(TiledElement layer, TiledElement map) throws LevelException {
        TiledElement data =
                layer.child("data").orElseThrow(() -> layer.fault("this layer has no data; save it again from Tiled"));
        int x = (int) layer.number("x");
        int y = (int) layer.number("y");
        List<Chunk> chunks = new ArrayList<>();
        for (TiledElement chunk : data.children("chunk")) {
            CellBox cells = sizeOf(chunk);
            chunks.add(new Chunk(data, chunk, cells.moved(x + (int) chunk.number("x"), y + (int) chunk.number("y"))));
        }
        boolean blank = data.children().isEmpty() && data.content().text().isBlank();
        if (chunks.isEmpty() && !(blank && MapBounds.isInfinite(map))) {
            TiledElement sized =
                    layer.text("width").isEmpty() || layer.text("height").isEmpty() ? map : layer;
            chunks.add(new Chunk(data, data, sizeOf(sized).moved(x, y)));
        }
        return chunks;
    }

    /** Returns the cells of a map, a layer or a chunk, counted from its own corner. */
    static CellBox sizeOf(TiledElement part) throws LevelException {
        int width = (int) part.required("width").whole(1, LevelData.MAX_SIDE);
        int height = (int) part.required("height").whole(1, LevelData.MAX_SIDE);
        return new CellBox(0, 0, width, height);
    }

    int count() {
        return cells.width() * cells.height();
    }
}
