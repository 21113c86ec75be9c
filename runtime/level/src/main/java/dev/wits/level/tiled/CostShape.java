package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.level.tiled.shape.WorkLimit;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A shape, and the cost that it gives to the cells under it. */
record CostShape(ObjectShape outline, double cost) {
    CostShape map(UnaryOperator<Point> transform) {
        return new CostShape(outline.map(transform), cost);
    }

    /**
     * Returns a tile's patches. A cost lies under all of its footprint. So does a wall, unless the tile has collision
     * shapes to say more exactly where it is.
     *
     * @param drawn takes the tile's own pixels to where the footprint is
     * @param user the layer or the object that shows it
     */
    static List<CostShape> allOf(
            Tile tile,
            GroundEffect surface,
            ObjectShape footprint,
            UnaryOperator<Point> drawn,
            TiledElement user,
            TiledContext context)
            throws LevelException {
        List<Tile.Shape> shapes = tile.shapes(context.files());
        List<CostShape> patches = new ArrayList<>();
        if (surface.changesGround() && (!surface.isWall() || shapes.isEmpty())) {
            patches.add(new CostShape(footprint, surface.cost()));
        }
        for (Tile.Shape shape : shapes) {
            context.workLimit().add((long) shape.outline().points().size() * WorkLimit.POINT, user);
            GroundEffect own = (surface.collides() ? GroundEffect.WALL : GroundEffect.NONE)
                    .overruledBy(context.classes().traitsOf(shape.object(), "object"));
            if (own.changesGround() && (surface.collides() || !own.isWall())) {
                patches.add(new CostShape(shape.outline().map(drawn), own.cost()));
            }
        }
        TiledElement part = tile.part;
        if (part != null && !patches.isEmpty()) {
            if (tile.sizeIsGuessed) {
                context.warn(
                        part,
                        "this tile does not give the size of its image, so that of its tileset's largest is"
                                + " used; save the tileset again from a newer Tiled");
            }
            if (tile.tileset.hasIsometricShapes() && !shapes.isEmpty()) {
                context.warn(
                        part,
                        "this tile's collision shapes are isometric, but are read as if they were not; make"
                                + " the tileset's orientation orthogonal, and draw them again");
            }
        }
        return patches;
    }
}
