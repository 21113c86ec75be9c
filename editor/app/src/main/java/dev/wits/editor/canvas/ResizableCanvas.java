package dev.wits.editor.canvas;

import dev.wits.editor.theme.Theme;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;

/** A canvas that fills the room it is given, and is painted at most once a frame however often it is asked. */
public abstract class ResizableCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private final InvalidationListener reshade = unused -> repaint();
    private final CanvasBrush pen;
    private boolean stale;

    protected ResizableCanvas(Theme theme) {
        theme.shade().addListener(new WeakInvalidationListener(reshade));
        pen = new CanvasBrush(canvas.getGraphicsContext2D(), theme);
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        getChildren().add(canvas);
    }

    /** Paints all of it. */
    protected abstract void paint(CanvasBrush pen);

    /** Has it painted as the coming frame is laid out, without disturbing what is around it. */
    public final void repaint() {
        if (!stale) {
            stale = true;
            setNeedsLayout(true);
        }
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            stale = true;
            resized();
        }
        if (stale) {
            stale = false;
            paint(pen);
        }
    }

    /** Hears of a new size before it is painted at that size. */
    protected void resized() {}
}
