package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.level.tiled.shape.WorkLimit;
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
record TiledObject(TiledProperties traits, ObjectShape outline, GroundEffect surface, List<CostShape> patches) {
    /** What an object's class makes of it. */
    enum Role {
        DOOR,
        LINK,
        TELEPORT,
        OTHER
    }

    static TiledObject read(TiledElement written, TiledLayer layer, TiledContext context) throws LevelException {
        TiledElement object = context.files().withTemplate(written);
        int globalId = TileData.globalIdOf(object.attribute("gid", "0"));
        if (TileData.withoutFlips(globalId) != 0) {
            TiledElement owner = context.files().tileOwnerOf(written, context.root());
            return showing(context.tilesets().tile(owner, globalId), globalId, object, layer, context);
        }
        TiledProperties traits = context.classes().traitsOf(object, "object");
        GroundEffect surface = surfaceOf(traits, layer);
        ObjectShape outline = ObjectShape.of(object).map(at -> layer.toMetres(at, context.grid()));
        context.workLimit().add((long) outline.points().size() * WorkLimit.POINT, object);
        return new TiledObject(
                traits,
                outline,
                surface,
                surface.changesGround() ? List.of(new CostShape(outline, surface.cost())) : List.of());
    }

    private static TiledObject showing(
            Tile tile, int globalId, TiledElement object, TiledLayer layer, TiledContext context)
            throws LevelException {
        Point size = new Point(
                object.number("width") == 0 ? tile.size.x() : object.number("width"),
                object.number("height") == 0 ? tile.size.y() : object.number("height"),
                0);
        UnaryOperator<Point> drawn = tile.drawnIn(tile.tileset.cornerOfObject(size), size, globalId);
        UnaryOperator<Point> placed = ObjectShape.placementOf(object);
        UnaryOperator<Point> toMetres = at -> layer.toMetres(placed.apply(drawn.apply(at)), context.grid());
        TiledProperties traits = context.classes().traitsOf(object, tile.part);
        GroundEffect surface = surfaceOf(traits, layer);
        ObjectShape picture = tile.picture().map(toMetres);
        return new TiledObject(
                traits, picture, surface, CostShape.allOf(tile, surface, picture, toMetres, object, context));
    }

    /** A door or a link has no surface. A link's cost is that of taking it. */
    private static GroundEffect surfaceOf(TiledProperties traits, TiledLayer layer) throws LevelException {
        return roleOf(traits) == Role.OTHER ? layer.surface().overruledBy(traits) : GroundEffect.NONE;
    }

    private static Role roleOf(TiledProperties traits) {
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

    TiledElement part() {
        return traits.part();
    }

    /** Returns the name of the marker that it would be, or "". */
    String markerName() {
        return part().text("name").isEmpty() ? traits.className() : part().text("name");
    }

    boolean isDecoration() {
        return patches.isEmpty() && markerName().isEmpty();
    }

    TiledObject moved(double x, double y) {
        UnaryOperator<Point> move = at -> new Point(at.x() + x, at.y() + y, 0);
        return new TiledObject(
                traits,
                outline.map(move),
                surface,
                patches.stream().map(patch -> patch.map(move)).toList());
    }
}
