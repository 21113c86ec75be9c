package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledFiles;
import dev.wits.level.tiled.shape.ObjectShape;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A tile's size and collision shapes, and where Tiled draws them. */
final class Tile {
    /** A line along a tile's border is drawn in by this share of the tile, so that it falls in the tile's own cell. */
    private static final double INSET = 1e-4;

    final Tileset tileset;
    final @Nullable TiledElement part;
    final Point size;
    final boolean sizeIsGuessed;
    private @Nullable List<Shape> shapes;

    /** A collision shape, in the tile's pixels. */
    record Shape(TiledElement object, ObjectShape outline) {}

    /**
     * Reads a tile. One in a collection of images has the size of its image, or of the part of it that it shows.
     *
     * @param written what its tileset says about it, if anything
     */
    Tile(Tileset tileset, @Nullable TiledElement written, Point usualSize) throws LevelException {
        this.tileset = tileset;
        Optional<TiledElement> image = written == null ? Optional.empty() : written.child("image");
        Optional<Point> own = Optional.empty();
        if (written != null && image.isPresent()) {
            Optional<Point> whole = Tileset.sizeOf(image.get(), "width", "height");
            own = Tileset.sizeOf(written, "width", "height").or(() -> whole);
        }
        this.size = own.orElse(usualSize);
        this.sizeIsGuessed = image.isPresent() && own.isEmpty();
        // Before Tiled 1.1 a tile's group of shapes could have properties, which Tiled now gives to the tile.
        this.part = written == null
                ? null
                : written.child("objectgroup").map(written::withTemplate).orElse(written);
    }

    ObjectShape picture() {
        return ObjectShape.rectangle(size.x(), size.y());
    }

    /** Returns its collision shapes. A point is none, since nothing can run into it. */
    List<Shape> shapes(TiledFiles files) throws LevelException {
        if (shapes == null) {
            Optional<TiledElement> group = part == null ? Optional.empty() : part.child("objectgroup");
            List<Shape> found = new ArrayList<>();
            for (TiledElement written : group.map(own -> own.children("object")).orElse(List.of())) {
                TiledElement object = files.withTemplate(written);
                ObjectShape outline = ObjectShape.of(object);
                if (!outline.isPoint()) {
                    found.add(new Shape(object, outline.closed() ? outline : outline.map(this::inset)));
                }
            }
            shapes = found;
        }
        return shapes;
    }

    private Point inset(Point at) {
        return new Point(at.x() + (size.x() / 2 - at.x()) * INSET, at.y() + (size.y() / 2 - at.y()) * INSET, 0);
    }

    /** Returns where its pixels are drawn when it is put in a box, with the flips that its global id has. */
    UnaryOperator<Point> drawnIn(Point corner, Point box, int globalId) {
        double fit = Math.min(box.x() / size.x(), box.y() / size.y());
        double scaleX = tileset.keepsAspect() ? fit : box.x() / size.x();
        double scaleY = tileset.keepsAspect() ? fit : box.y() / size.y();
        boolean transposed = (globalId & TileData.FLIPPED_DIAGONALLY) != 0;
        int signX = (globalId & TileData.FLIPPED_HORIZONTALLY) != 0 ? -1 : 1;
        int signY = (globalId & TileData.FLIPPED_VERTICALLY) != 0 ? -1 : 1;
        // A tile that is turned on its side keeps its bottom left corner.
        double shift = transposed ? (box.y() - box.x()) / 2 : 0;
        double centreX = corner.x() + box.x() / 2 + tileset.offset.x() * scaleX + shift;
        double centreY = corner.y() + box.y() / 2 + tileset.offset.y() * scaleY + shift;
        return at -> {
            double x = (at.x() - size.x() / 2) * scaleX;
            double y = (at.y() - size.y() / 2) * scaleY;
            return new Point(centreX + signX * (transposed ? y : x), centreY + signY * (transposed ? x : y), 0);
        };
    }
}
