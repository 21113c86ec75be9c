package dev.wits.level;

import dev.wits.program.value.Point;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * An object of a layer, with its template, tile and class filled in. Its shapes are in metres from Tiled's first cell.
 *
 * @param outline its shape, or the picture of the tile that it shows
 * @param surface what it says of itself, apart from its tile's collision shapes
 */
record MapObject(Traits traits, Outline outline, Surface surface, List<Patch> patches) {
    /** What an object's class makes of it. */
    enum Role {
        DOOR,
        LINK,
        TELEPORT,
        OTHER
    }

    static MapObject read(Part written, Layer layer, TiledContext context) throws BadLevel {
        Part object = context.files().withTemplate(written);
        int globalId = TileData.globalIdOf(object.attribute("gid", "0"));
        if (TileData.withoutFlips(globalId) != 0) {
            Part owner = context.files().tileOwnerOf(written, context.root());
            return showing(context.tilesets().tile(owner, globalId), globalId, object, layer, context);
        }
        Traits traits = context.classes().traitsOf(object, "object");
        Surface surface = surfaceOf(traits, layer);
        Outline outline = Outline.of(object).map(at -> layer.toMetres(at, context.grid()));
        context.workload().add((long) outline.points().size() * Workload.POINT, object);
        return new MapObject(
                traits,
                outline,
                surface,
                surface.changesGround() ? List.of(new Patch(outline, surface.cost())) : List.of());
    }

    private static MapObject showing(Tile tile, int globalId, Part object, Layer layer, TiledContext context)
            throws BadLevel {
        Point size = new Point(
                object.number("width") == 0 ? tile.size.x() : object.number("width"),
                object.number("height") == 0 ? tile.size.y() : object.number("height"),
                0);
        UnaryOperator<Point> drawn = tile.drawnIn(tile.tileset.cornerOfObject(size), size, globalId);
        UnaryOperator<Point> placed = Outline.placementOf(object);
        UnaryOperator<Point> toMetres = at -> layer.toMetres(placed.apply(drawn.apply(at)), context.grid());
        Traits traits = context.classes().traitsOf(object, tile.part);
        Surface surface = surfaceOf(traits, layer);
        Outline picture = tile.picture().map(toMetres);
        return new MapObject(traits, picture, surface, Patch.allOf(tile, surface, picture, toMetres, object, context));
    }

    /** A door or a link has no surface. A link's cost is that of taking it. */
    private static Surface surfaceOf(Traits traits, Layer layer) throws BadLevel {
        return roleOf(traits) == Role.OTHER ? layer.surface().overruledBy(traits) : Surface.NONE;
    }

    private static Role roleOf(Traits traits) {
        return switch (traits.className().toLowerCase(Locale.ROOT)) {
            case "door" -> Role.DOOR;
            case "link" -> Role.LINK;
            case "teleport" -> Role.TELEPORT;
            default -> Role.OTHER;
        };
    }

    Role role() {
        return roleOf(traits);
    }

    Part part() {
        return traits.part();
    }

    /** Returns the name of the marker that it would be, or "". */
    String markerName() {
        return part().text("name").isEmpty() ? traits.className() : part().text("name");
    }

    boolean isDecoration() {
        return patches.isEmpty() && markerName().isEmpty();
    }

    MapObject moved(double x, double y) {
        UnaryOperator<Point> move = at -> new Point(at.x() + x, at.y() + y, 0);
        return new MapObject(
                traits,
                outline.map(move),
                surface,
                patches.stream().map(patch -> patch.map(move)).toList());
    }
}
