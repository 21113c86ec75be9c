package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.level.model.LevelData;
import dev.wits.schema.value.Outline;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A scenario's level as the screen shows it, or the reason why there is none. */
record LevelGround(
        LevelSource source,
        @Nullable LevelData level,
        @Nullable UnusableLevel fault,
        Consumer<Brush> wetPaint,
        Map<Color, Image> pictures)
        implements SourcedGround {
    /** The pixels across a cell below which so many walls are in view that one picture of them all is quicker. */
    private static final double SMALLEST_CELL = 6;

    @Override
    public int width() {
        return level == null ? 0 : level.width();
    }

    @Override
    public int height() {
        return level == null ? 0 : level.height();
    }

    @Override
    public boolean isWall(int x, int y) {
        return level != null && level.isWall(x, y);
    }

    @Override
    public List<Map.Entry<String, Outline>> regions() {
        return level == null
                ? List.of()
                : level.areas().stream()
                        .map(area -> Map.entry(area.name(), new Outline(area.corners())))
                        .toList();
    }

    @Override
    public void paintWalls(Brush brush, Box view, double scale) {
        if (level != null && CELL * scale < SMALLEST_CELL && brush instanceof CanvasBrush pen) {
            Image picture = pictures.computeIfAbsent(pen.color(Tone.WIRE), this::picture);
            pen.graphics().drawImage(picture, -CELL / 2, -CELL / 2, width() * CELL, height() * CELL);
        } else {
            SourcedGround.super.paintWalls(brush, view, scale);
        }
    }

    /** Makes a picture with a pixel to each cell. */
    private Image picture(Color wall) {
        WritableImage picture = new WritableImage(width(), height());
        picture.getPixelWriter().setColor(0, 0, wall);
        int argb = picture.getPixelReader().getArgb(0, 0);
        int[] row = new int[width()];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = isWall(x, y) ? argb : 0;
            }
            picture.getPixelWriter().setPixels(0, y, row.length, 1, PixelFormat.getIntArgbPreInstance(), row, 0, 0);
        }
        return picture;
    }
}
