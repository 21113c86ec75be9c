package dev.wits.level;

import dev.wits.program.value.Point;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Takes walls, costs, doors, links and markers from object layers. */
final class ObjectLayerReader {
    private static final Comparator<FloorPlan.Marker> ROW_BY_ROW =
            Comparator.comparingDouble(FloorPlan.Marker::y).thenComparingDouble(FloorPlan.Marker::x);

    private final TiledContext context;
    private final CellBox bounds;
    private final GridPlan map;
    private final Map<FloorPlan.Link, Part> linkSources = new LinkedHashMap<>();

    /** Reads into a map that stands for some of Tiled's cells. */
    ObjectLayerReader(TiledContext context, CellBox bounds, GridPlan map) {
        this.context = context;
        this.bounds = bounds;
        this.map = map;
    }

    void read(Layer layer) throws BadLevel {
        for (Part written : layer.part().children("object")) {
            MapObject object = MapObject.read(written, layer, context).moved(-bounds.left(), -bounds.top());
            switch (object.role()) {
                case DOOR -> addDoor(object);
                case LINK, TELEPORT -> addLink(object);
                case OTHER -> {
                    for (Patch patch : object.patches()) {
                        layer.warnOfParallax(context);
                        cover(patch.outline(), written, (y, fromX, endX) -> map.fill(y, fromX, endX, patch.cost()));
                    }
                    if (!object.surface().changesGround()) {
                        addMarkers(object);
                    }
                }
            }
        }
    }

    /** Adds the links, once every layer has made its walls. */
    void finish() throws BadLevel {
        for (Map.Entry<FloorPlan.Link, Part> source : linkSources.entrySet()) {
            FloorPlan.Link link = source.getKey();
            if (map.isWall(link.fromX(), link.fromY()) || map.isWall(link.toX(), link.toY())) {
                throw source.getValue()
                        .fault("an end of this link is in a wall or off the map; move it to open ground");
            }
            map.links().add(link);
        }
    }

    private void cover(Outline outline, Part cause, Rasterizer.Rows rows) throws BadLevel {
        new Rasterizer(new CellBox(0, 0, map.width(), map.height()), context.workload(), cause, rows).cover(outline);
    }

    private void addMarkers(MapObject object) throws BadLevel {
        String name = object.markerName();
        Outline outline = object.outline();
        boolean route = !outline.closed() || object.part().child("polygon").isPresent();
        if (!name.isEmpty()) {
            List<Point> places = route ? outline.points() : List.of(outline.middle());
            context.workload().add((long) places.size() * Workload.KEPT, object.part());
            places.forEach(at -> map.markers().add(new FloorPlan.Marker(name, at.x(), at.y())));
        }
    }

    private void addDoor(MapObject door) throws BadLevel {
        Part part = door.part();
        String name = part.text("name").isEmpty() ? "door " + part.text("id") : part.text("name");
        Set<FloorPlan.Marker> cells = new TreeSet<>(ROW_BY_ROW);
        cover(door.outline(), part, (y, fromX, endX) -> {
            context.workload().add((long) (endX - fromX) * Workload.KEPT, part);
            map.fill(y, fromX, endX, 1);
            for (int x = fromX; x < endX; x++) {
                cells.add(new FloorPlan.Marker(name, x, y));
            }
        });
        if (cells.isEmpty()) {
            throw part.fault("this door is off the map; move it on");
        }
        map.markers().addAll(cells);
        map.doors().add(new FloorPlan.Door(name, door.traits().flag("locked", false)));
    }

    private void addLink(MapObject object) throws BadLevel {
        Traits traits = object.traits();
        List<Point> points = object.outline().points();
        if (object.outline().closed() || points.size() < 2) {
            throw object.part().fault("a " + traits.className() + " needs two ends; draw it as a polyline");
        }
        Point from = points.get(0);
        Point to = points.get(points.size() - 1);
        boolean teleports = object.role() == MapObject.Role.TELEPORT;
        double usualCost = teleports ? 1 : StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
        Optional<Field> cost = traits.property("cost");
        FloorPlan.Link link = new FloorPlan.Link(
                object.part().text("name"),
                (int) Math.round(from.x()),
                (int) Math.round(from.y()),
                (int) Math.round(to.x()),
                (int) Math.round(to.y()),
                cost.isPresent() ? cost.get().number(0, FloorPlan.MAX_COST) : usualCost,
                teleports,
                traits.flag("twoway", false),
                traits.flag("open", true));
        linkSources.put(link, object.part());
    }
}
