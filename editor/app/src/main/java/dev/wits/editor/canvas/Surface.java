package dev.wits.editor.canvas;

import dev.wits.editor.theme.Theme;
import javafx.animation.AnimationTimer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;

/** A canvas that fills the room it is given, and is painted at most once a frame however often it is asked. */
public abstract class Surface extends Region {
    private final Canvas canvas = new Canvas();
    private final Pen pen;
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            paint(pen);
        }
    };

    private final InvalidationListener reshade = unused -> repaint();

    protected Surface(Theme theme) {
        theme.shade().addListener(new WeakInvalidationListener(reshade));
        pen = new Pen(canvas.getGraphicsContext2D(), theme);
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        getChildren().add(canvas);
    }

    /** Paints all of it. */
    protected abstract void paint(Pen pen);

    public final void repaint() {
        nextFrame.start();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            resized();
            paint(pen);
        }
    }

    /** Hears of a new size before it is painted at that size. */
    protected void resized() {}
}
