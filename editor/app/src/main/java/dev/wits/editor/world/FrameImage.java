package dev.wits.editor.world;

import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.canvas.LatestResultWorker;
import java.nio.IntBuffer;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** The latest frame of a world view. It has each made off the JavaFX thread, and paints the last until then. */
final class FrameImage {
    private final LatestResultWorker worker = new LatestResultWorker();
    private final Raster raster = new Raster();
    private final Runnable changed;
    private WorldFrame.@Nullable Order ordered;
    private @Nullable WorldFrame frame;
    private WritableImage image = new WritableImage(1, 1);

    FrameImage(Runnable changed) {
        this.changed = changed;
    }

    /** Has a new frame made, unless it would be the same as the last. */
    void order(WorldFrame.Order order) {
        if (!order.equals(ordered)) {
            ordered = order;
            Set<Long> labelled = frame == null ? Set.of() : frame.labelled();
            worker.run(() -> new WorldFrame(order, raster, labelled), this::take);
        }
    }

    void clear() {
        ordered = null;
        frame = null;
    }

    boolean isReady() {
        return worker.isIdle();
    }

    private void take(WorldFrame made) {
        Raster.Pixels pixels = made.pixels;
        if ((int) image.getWidth() != pixels.width() || (int) image.getHeight() != pixels.height()) {
            image = new WritableImage(pixels.width(), pixels.height());
        }
        PixelFormat<IntBuffer> format = PixelFormat.getIntArgbPreInstance();
        image.getPixelWriter()
                .setPixels(0, 0, pixels.width(), pixels.height(), format, pixels.values(), pixels.width());
        frame = made;
        changed.run();
    }

    /**
     * Until the frame for a zoom or a pan is ready, the last one is stretched and shifted to stand in for it.
     *
     * @param wanted null to paint it as it was made
     * @param selected the name of the candidate to pick out
     */
    void paint(CanvasBrush pen, @Nullable WorldProjection wanted, String selected) {
        if (frame == null) {
            return;
        }
        GraphicsContext graphics = pen.graphics();
        WorldProjection old = frame.projection;
        WorldProjection projection = wanted == null ? old : wanted;
        double stretch = projection.scale() / old.scale();
        graphics.save();
        graphics.translate(
                projection.x(old.middle().getX()) - stretch * old.width() / 2,
                projection.y(old.middle().getY()) - stretch * old.height() / 2);
        graphics.scale(stretch, stretch);
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, 0, 0, old.width(), old.height());
        frame.paintMarks(pen, selected);
        graphics.restore();
    }
}
