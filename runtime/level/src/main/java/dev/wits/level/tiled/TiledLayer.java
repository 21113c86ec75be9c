package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * A layer, with what it has from the groups that it is in.
 *
 * @param offset in pixels
 * @param parallax how fast it moves with the camera each way, where 1 is as fast as the map
 */
record TiledLayer(TiledElement part, GroundEffect surface, Point offset, Point parallax) {
    /** Returns a map's layers from the bottom up, without the groups. */
    static List<TiledLayer> allIn(TiledContext context) throws LevelException {
        List<TiledLayer> layers = new ArrayList<>();
        new TiledLayer(context.root(), GroundEffect.PLAIN, new Point(0, 0, 0), new Point(1, 1, 0))
                .addChildren(layers, context);
        return layers;
    }

    private void addChildren(List<TiledLayer> layers, TiledContext context) throws LevelException {
        for (TiledElement child : part.children()) {
            if (child.is("group")) {
                inner(child, context).addChildren(layers, context);
            } else if (child.is("layer") || child.is("objectgroup") || child.is("imagelayer")) {
                layers.add(inner(child, context));
            }
        }
    }

    private TiledLayer inner(TiledElement child, TiledContext context) throws LevelException {
        return new TiledLayer(
                child,
                (GroundEffect.meansWall(child.text("name")) ? GroundEffect.WALL : surface)
                        .overruledBy(context.classes().traitsOf(child, "layer")),
                new Point(offset.x() + child.number("offsetx"), offset.y() + child.number("offsety"), 0),
                new Point(parallax.x() * factor(child, "parallaxx"), parallax.y() * factor(child, "parallaxy"), 0));
    }

    private static double factor(TiledElement layer, String name) throws LevelException {
        return layer.attribute(name, "1").number(-TiledElement.FURTHEST, TiledElement.FURTHEST);
    }

    /** Turns one of its pixels into metres from the centre of the map's first cell. */
    Point toMetres(Point pixel, Point grid) {
        return new Point((pixel.x() + offset.x()) / grid.x() - 0.5, (pixel.y() + offset.y()) / grid.y() - 0.5, 0);
    }

    /** Warns if what it gives to the level has no fixed place on the screen. */
    void warnOfParallax(TiledContext context) {
        if (parallax.x() != 1 || parallax.y() != 1) {
            context.warn(
                    part,
                    "this layer has walls or costs, and a parallax factor, which is ignored; set the factor to 1, or"
                            + " give the layer an unticked property solid if it is only scenery");
        }
    }
}
