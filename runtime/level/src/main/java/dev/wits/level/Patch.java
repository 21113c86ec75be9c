package dev.wits.level;

import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A shape, and the cost that it gives to the cells under it. */
record Patch(Outline outline, double cost) {
    Patch map(UnaryOperator<Point> transform) {
        return new Patch(outline.map(transform), cost);
    }

    /**
     * Returns a tile's patches. A cost lies under all of its footprint. So does a wall, unless the tile has collision
     * shapes to say more exactly where it is.
     *
     * @param drawn takes the tile's own pixels to where the footprint is
     * @param user the layer or the object that shows it
     */
    static List<Patch> allOf(
            Tile tile, Surface surface, Outline footprint, UnaryOperator<Point> drawn, Part user, TiledContext context)
            throws BadLevel {
        List<Tile.Shape> shapes = tile.shapes(context.files());
        List<Patch> patches = new ArrayList<>();
        if (surface.changesGround() && (!surface.isWall() || shapes.isEmpty())) {
            patches.add(new Patch(footprint, surface.cost()));
        }
        for (Tile.Shape shape : shapes) {
            context.workload().add((long) shape.outline().points().size() * Workload.POINT, user);
            Surface own = (surface.collides() ? Surface.WALL : Surface.NONE)
                    .overruledBy(context.classes().traitsOf(shape.object(), "object"));
            if (own.changesGround() && (surface.collides() || !own.isWall())) {
                patches.add(new Patch(shape.outline().map(drawn), own.cost()));
            }
        }
        Part part = tile.part;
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
