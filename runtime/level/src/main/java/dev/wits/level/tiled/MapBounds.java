package dev.wits.level.tiled;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.shape.CellBox;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.program.value.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Finds which of Tiled's cells make the level. For an infinite map, they are its chunks and the objects beyond them. */
final class MapBounds {
    /** Keeps sums of coordinates within an int. Anything so far out is over the limit anyway. */
    private static final double FURTHEST_CELL = 500_000_000;

    private final TiledContext context;
    private @Nullable CellBox used;

    private MapBounds(TiledContext context) {
        this.context = context;
    }

    static boolean isInfinite(TiledElement map) throws LevelException {
        return map.attribute("infinite", "false").flag();
    }

    static CellBox of(List<TiledLayer> layers, TiledContext context) throws LevelException {
        return isInfinite(context.root()) ? new MapBounds(context).measure(layers) : Chunk.sizeOf(context.root());
    }

    private CellBox measure(List<TiledLayer> layers) throws LevelException {
        for (TiledLayer layer : layers) {
            if (layer.part().is("layer")) {
                Point centre = new Point(context.grid().x() / 2, context.grid().y() / 2, 0);
                Point shift = layer.toMetres(centre, context.grid());
                for (Chunk chunk : Chunk.allIn(layer.part(), context.root())) {
                    add(
                            chunk.cells().moved(firstCellFrom(shift.x() - 0.5), firstCellFrom(shift.y() - 0.5)),
                            chunk.tiles());
                }
            }
        }
        CellBox tiled = used != null ? used : add(Chunk.sizeOf(context.root()), context.root());
        CellBox all = tiled;
        for (TiledLayer layer : layers) {
            for (TiledElement written : layer.part().children("object")) {
                TiledObject object = TiledObject.read(written, layer, context);
                Point middle = object.outline().middle();
                if (!object.isDecoration() && !tiled.contains(Math.round(middle.x()), Math.round(middle.y()))) {
                    all = add(boxAround(object.outline()), written);
                }
            }
        }
        return fromOrigin(all);
    }

    private CellBox add(CellBox cells, TiledElement cause) throws LevelException {
        CellBox all = used == null ? cells : used.union(cells);
        if (Math.max(all.width(), all.height()) > LevelData.MAX_SIDE) {
            throw cause.fault("with this " + cause.kind() + " the map is " + all.width() + " by " + all.height()
                    + " cells, and the limit is 2,048 each way; erase what lies far out");
        }
        used = all;
        return all;
    }

    /** Keeps Tiled's coordinates where it can. A level has no negative ones. */
    private CellBox fromOrigin(CellBox all) {
        int left = all.right() <= LevelData.MAX_SIDE ? Math.min(0, all.left()) : all.left();
        int top = all.bottom() <= LevelData.MAX_SIDE ? Math.min(0, all.top()) : all.top();
        if (left != 0 || top != 0) {
            context.warnings()
                    .add(
                            context.root().attribute("infinite", "").location(),
                            "this infinite map starts at Tiled's cell " + left + ", " + top + ", which is 0, 0 in the"
                                    + " level; untick Infinite in Tiled's map properties to have the same numbers in both");
        }
        return new CellBox(left, top, all.right(), all.bottom());
    }

    private static CellBox boxAround(ObjectShape outline) {
        DoubleSummaryStatistics xs = range(outline, Point::x);
        DoubleSummaryStatistics ys = range(outline, Point::y);
        return new CellBox(cellAt(xs.getMin()), cellAt(ys.getMin()), cellAt(xs.getMax()) + 1, cellAt(ys.getMax()) + 1);
    }

    private static DoubleSummaryStatistics range(ObjectShape outline, ToDoubleFunction<Point> axis) {
        return outline.points().stream().mapToDouble(axis).summaryStatistics();
    }

    private static int cellAt(double metres) {
        return firstCellFrom(Math.floor(metres + 0.5));
    }

    private static int firstCellFrom(double metres) {
        return (int) Math.max(-FURTHEST_CELL, Math.min(Math.ceil(metres), FURTHEST_CELL));
    }
}
