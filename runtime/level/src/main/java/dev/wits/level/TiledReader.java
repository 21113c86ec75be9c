package dev.wits.level;

import dev.wits.schema.text.Spelling;
import dev.wits.schema.value.Point;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Takes walls, costs, doors, links and markers from a Tiled map's layers. A layer overrules those below it. */
final class TiledReader {
    private static final Set<String> WALL_NAMES = Set.of("wall", "walls", "collision", "collisions");
    private static final List<String> WALL_PROPERTIES = List.of("wall", "collides", "solid");
    private static final int LARGEST_TILE = 100_000;

    /** As many as 64 layers of the largest map have. A compressed layer takes next to no room in a file. */
    private static final long MOST_TILES = 64L * FloorPlan.MAX_SIDE * FloorPlan.MAX_SIDE;

    /** The cost of something that leaves the ground as it is. */
    private static final double UNSAID = 0;

    private final Part root;
    private final LevelReader files;
    private final TiledMap map;
    private final double tileWidth;
    private final double tileHeight;
    private final Tilesets tilesets;
    private final Map<FloorPlan.Link, Part> linkSources = new LinkedHashMap<>();

    /** What a layer has from itself and the groups that it is in. The offsets are in pixels. */
    private record Context(double cost, double right, double down) {}

    TiledReader(Part root, LevelReader files) throws BadLevel {
        requirePlainGrid(root);
        this.root = root;
        this.files = files;
        this.map = new TiledMap((int) root.required("width").whole(1, FloorPlan.MAX_SIDE), (int)
                root.required("height").whole(1, FloorPlan.MAX_SIDE));
        this.tileWidth = root.required("tilewidth").number(1, LARGEST_TILE);
        this.tileHeight = root.required("tileheight").number(1, LARGEST_TILE);
        this.tilesets = new Tilesets(root, files);
    }

    private static void requirePlainGrid(Part root) throws BadLevel {
        if (!root.is("map")) {
            throw root.fault("this is not a Tiled map; name the .tmx or .tmj file that has the layers");
        }
        Field orientation = root.attribute("orientation", "orthogonal");
        if (!orientation.text().equalsIgnoreCase("orthogonal")) {
            throw orientation.fault(
                    "this map is " + Spelling.quote(orientation.text()) + "; a level must be orthogonal");
        }
        Field infinite = root.attribute("infinite", "false");
        if (infinite.flag()) {
            throw infinite.fault("a level needs edges; untick Infinite in Tiled's map properties");
        }
    }

    FloorPlan read() throws BadLevel {
        countTiles(root, 0);
        readLayers(root, new Context(UNSAID, 0, 0));
        for (Map.Entry<FloorPlan.Link, Part> source : linkSources.entrySet()) {
            FloorPlan.Link link = source.getKey();
            if (map.isWall(link.fromX(), link.fromY()) || map.isWall(link.toX(), link.toY())) {
                throw source.getValue()
                        .fault("an end of this link is in a wall or off the map; move it to open ground");
            }
            map.links().add(link);
        }
        return map;
    }

    /** Adds the tiles of some layers to those before them, without unpacking any. */
    private long countTiles(Part parent, long before) throws BadLevel {
        long tiles = before;
        for (Part layer : parent.children()) {
            if (layer.is("group")) {
                tiles = countTiles(layer, tiles);
            } else if (layer.is("layer")) {
                tiles += (long) map.width() * map.height();
            }
            if (tiles > MOST_TILES) {
                throw layer.fault(
                        "with this layer the map has more tiles than 64 layers of 2,048 by 2,048, which is the"
                                + " limit; merge some layers");
            }
        }
        return tiles;
    }

    private void readLayers(Part parent, Context outer) throws BadLevel {
        for (Part layer : parent.children()) {
            if (layer.is("layer")) {
                readTiles(layer, contextOf(layer, outer).cost());
            } else if (layer.is("group")) {
                readLayers(layer, contextOf(layer, outer));
            } else if (layer.is("objectgroup")) {
                Context context = contextOf(layer, outer);
                for (Part object : layer.children("object")) {
                    readObject(object, context);
                }
            }
        }
    }

    private static Context contextOf(Part layer, Context outer) throws BadLevel {
        boolean walls = WALL_NAMES.contains(layer.text("name").toLowerCase(Locale.ROOT));
        return new Context(
                costOf(layer, walls ? FloorPlan.WALL : outer.cost()),
                outer.right() + Outline.pixels(layer, "offsetx"),
                outer.down() + Outline.pixels(layer, "offsety"));
    }

    /** Returns the cost that something gives to the cells under it. */
    private static double costOf(Part part, double inherited) throws BadLevel {
        double cost = WALL_NAMES.contains(part.className().toLowerCase(Locale.ROOT)) ? FloorPlan.WALL : inherited;
        if (part.properties().containsKey("cost")) {
            cost = part.property("cost", "").number(1, FloorPlan.MAX_COST);
        }
        for (String name : WALL_PROPERTIES) {
            if (part.property(name, "false").flag()) {
                return FloorPlan.WALL;
            } else if (part.properties().containsKey(name) && cost == FloorPlan.WALL) {
                cost = UNSAID;
            }
        }
        return cost;
    }

    private void readTiles(Part layer, double layerCost) throws BadLevel {
        Part data =
                layer.child("data").orElseThrow(() -> layer.fault("this layer has no data; save it again from Tiled"));
        int[] ids = TileData.read(data, map.width() * map.height());
        Map<Integer, Double> costs = new HashMap<>(Map.of(0, UNSAID));
        for (Map.Entry<Integer, Part> tile : tilesets.tiles().entrySet()) {
            costs.put(tile.getKey(), costOf(tile.getValue(), layerCost));
        }
        for (int cell = 0; cell < ids.length; cell++) {
            double cost = costs.getOrDefault(ids[cell], layerCost);
            if (cost != UNSAID) {
                map.setCost(cell % map.width(), cell / map.width(), cost);
            }
        }
    }

    private void readObject(Part written, Context layer) throws BadLevel {
        Part object = written;
        Tilesets tiles = tilesets;
        if (!written.text("template").isEmpty()) {
            Part template = files.companion(written.required("template"), "template");
            object = written.over(template.child("object")
                    .orElseThrow(() -> template.fault("this template has no object; save it again from Tiled")));
            tiles = written.text("gid").isEmpty() ? new Tilesets(template, files) : tilesets;
        }
        int id = TileData.idOf(object.attribute("gid", "0"));
        Part tile = tiles.tiles().get(id);
        Outline outline = Outline.of(
                object,
                id == 0 ? "topleft" : tiles.alignmentOf(id),
                at -> new Point(
                        (at.x() + layer.right()) / tileWidth - 0.5, (at.y() + layer.down()) / tileHeight - 0.5, 0));
        place(tile == null ? object : object.over(tile), outline, layer.cost());
    }

    private void place(Part object, Outline outline, double layerCost) throws BadLevel {
        switch (object.className().toLowerCase(Locale.ROOT)) {
            case "door" -> addDoor(object, outline);
            case "link" -> addLink(object, outline, false);
            case "teleport" -> addLink(object, outline, true);
            default -> {
                double cost = costOf(object, layerCost);
                if (cost == UNSAID) {
                    addMarkers(object, outline);
                } else {
                    outline.cover(map, (x, y) -> map.setCost(x, y, cost));
                }
            }
        }
    }

    private void addMarkers(Part object, Outline outline) {
        String name = object.text("name").isEmpty() ? object.className() : object.text("name");
        boolean route = !outline.closed() || object.child("polygon").isPresent();
        if (!name.isEmpty()) {
            (route ? outline.points() : List.of(outline.middle()))
                    .forEach(at -> map.markers().add(new FloorPlan.Marker(name, at.x(), at.y())));
        }
    }

    private void addDoor(Part object, Outline outline) throws BadLevel {
        String name = object.text("name").isEmpty() ? "door " + object.text("id") : object.text("name");
        Set<FloorPlan.Marker> cells = new LinkedHashSet<>();
        outline.cover(map, (x, y) -> {
            cells.add(new FloorPlan.Marker(name, x, y));
            map.setCost(x, y, 1);
        });
        if (cells.isEmpty()) {
            throw object.fault("this door is off the map; move it on");
        }
        map.markers().addAll(cells);
        map.doors()
                .add(new FloorPlan.Door(name, object.property("locked", "false").flag()));
    }

    private void addLink(Part object, Outline outline, boolean teleports) throws BadLevel {
        if (outline.closed() || outline.points().size() < 2) {
            throw object.fault("a " + object.className() + " needs two ends; draw it as a polyline");
        }
        Point from = outline.points().get(0);
        Point to = outline.points().get(outline.points().size() - 1);
        double usualCost = teleports ? 1 : StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
        FloorPlan.Link link = new FloorPlan.Link(
                object.text("name"),
                (int) Math.round(from.x()),
                (int) Math.round(from.y()),
                (int) Math.round(to.x()),
                (int) Math.round(to.y()),
                object.properties().containsKey("cost")
                        ? object.property("cost", "").number(0, FloorPlan.MAX_COST)
                        : usualCost,
                teleports,
                object.property("twoway", "false").flag(),
                object.property("open", "true").flag());
        linkSources.put(link, object);
    }
}
