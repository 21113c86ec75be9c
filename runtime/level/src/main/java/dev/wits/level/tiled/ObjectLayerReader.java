package dev.wits.level.tiled;

import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledValue;
import dev.wits.level.tiled.shape.CellBox;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.level.tiled.shape.Rasterizer;
import dev.wits.level.tiled.shape.WorkLimit;
import dev.wits.program.value.Point;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Takes walls, costs, doors, links, markers and regions from object layers. */
final class ObjectLayerReader {
    private static final Comparator<LevelData.Marker> ROW_BY_ROW =
            Comparator.comparingDouble(LevelData.Marker::y).thenComparingDouble(LevelData.Marker::x);

    private final TiledContext context;
    private final CellBox bounds;
    private final GridLevelData map;
    private final Map<LevelData.Link, TiledElement> linkSources = new LinkedHashMap<>();

    /** Reads into a map that stands for some of Tiled's cells. */
    ObjectLayerReader(TiledContext context, CellBox bounds, GridLevelData map) {
        this.context = context;
        this.bounds = bounds;
        this.map = map;
    }

    void read(TiledLayer layer) throws LevelException {
        for (TiledElement written : layer.part().children("object")) {
            TiledObject object = TiledObject.read(written, layer, context).moved(-bounds.left(), -bounds.top());
            switch (object.role()) {
                case DOOR -> addDoor(object);
                case LINK, TELEPORT -> addLink(object);
                case OTHER -> {
                    for (CostShape patch : object.patches()) {
                        layer.warnOfParallax(context);
                        cover(patch.outline(), written, (y, fromX, endX) -> map.fill(y, fromX, endX, patch.cost()));
                    }
                    if (!object.surface().changesGround()) {
                        addMarkers(object);
                    }
                    addArea(object);
                }
            }
        }
    }

    /** Adds the links, once every layer has made its walls. */
    void finish() throws LevelException {
        for (Map.Entry<LevelData.Link, TiledElement> source : linkSources.entrySet()) {
            LevelData.Link link = source.getKey();
            if (map.isWall(link.fromX(), link.fromY()) || map.isWall(link.toX(), link.toY())) {
                throw source.getValue()
                        .fault("an end of this link is in a wall or off the map; move it to open ground");
            }
            map.links().add(link);
        }
    }

    private void cover(ObjectShape outline, TiledElement cause, Rasterizer.Rows rows) throws LevelException {
        new Rasterizer(new CellBox(0, 0, map.width(), map.height()), context.workLimit(), cause, rows).cover(outline);
    }

    private void addMarkers(TiledObject object) throws LevelException {
        String name = object.markerName();
        ObjectShape outline = object.outline();
        boolean route = !outline.closed() || object.part().child("polygon").isPresent();
        if (!name.isEmpty()) {
            List<Point> places = route ? outline.points() : List.of(outline.middle());
            context.workLimit().add((long) places.size() * WorkLimit.KEPT, object.part());
            places.forEach(at -> map.markers().add(new LevelData.Marker(name, at.x(), at.y())));
        }
    }

    /** A named shape is a region as well as whatever else it is, unless it is a wall or a tile. */
    private void addArea(TiledObject object) {
        String name = object.part().text("name");
        if (!name.isEmpty()
                && object.outline().closed()
                && !object.surface().isWall()
                && object.part().text("gid").matches("0?")) {
            map.areas().add(new LevelData.Area(name, object.outline().points()));
        }
    }

    private void addDoor(TiledObject door) throws LevelException {
        TiledElement part = door.part();
        String name = part.text("name").isEmpty() ? "door " + part.text("id") : part.text("name");
        Set<LevelData.Marker> cells = new TreeSet<>(ROW_BY_ROW);
        cover(door.outline(), part, (y, fromX, endX) -> {
            context.workLimit().add((long) (endX - fromX) * WorkLimit.KEPT, part);
            map.fill(y, fromX, endX, 1);
            for (int x = fromX; x < endX; x++) {
                cells.add(new LevelData.Marker(name, x, y));
            }
        });
        if (cells.isEmpty()) {
            throw part.fault("this door is off the map; move it on");
        }
        map.markers().addAll(cells);
        map.doors().add(new LevelData.Door(name, door.traits().flag("locked", false)));
    }

    private void addLink(TiledObject object) throws LevelException {
        TiledProperties traits = object.traits();
        List<Point> points = object.outline().points();
        if (object.outline().closed() || points.size() < 2) {
            throw object.part().fault("a " + traits.className() + " needs two ends; draw it as a polyline");
        }
        Point from = points.get(0);
        Point to = points.get(points.size() - 1);
        boolean teleports = object.role() == TiledObject.Role.TELEPORT;
        double usualCost = teleports ? 1 : StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
        Optional<TiledValue> cost = traits.property("cost");
        LevelData.Link link = new LevelData.Link(
                object.part().text("name"),
                (int) Math.round(from.x()),
                (int) Math.round(from.y()),
                (int) Math.round(to.x()),
                (int) Math.round(to.y()),
                cost.isPresent() ? cost.get().number(0, LevelData.MAX_COST) : usualCost,
                teleports,
                traits.flag("twoway", false),
                traits.flag("open", true));
        linkSources.put(link, object.part());
    }
}
