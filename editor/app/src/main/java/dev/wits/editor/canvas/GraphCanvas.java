package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Theme;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Shows a drawing through a window that pans and zooms. Presses that nobody has consumed pan it. */
public final class GraphCanvas extends ResizableCanvas {
    private static final double MIN_SCALE = 0.004;
    private static final double MAX_SCALE = 2.5;

    /** A small level is enlarged, since its cells are what is aimed at. */
    private static final double LARGEST_WHOLE = 1.5;

    private static final double MARGIN = 20;
    private static final double TOP_MARGIN = 18;

    private final CanvasContent drawing;
    private final Minimap minimap;
    private double scale = 1;
    private Point2D origin = Point2D.ZERO;
    private @Nullable Point2D grabbed;

    /** Until the view has been moved, it follows the size of the drawing. */
    private boolean automatic = true;

    /** Until the designer has moved it, it is framed afresh when the canvas gets another width. */
    private boolean movedByHand;

    private double framedWidth;

    private boolean keptWhole;
    private @Nullable Box wanted;

    GraphCanvas(Theme theme, CanvasContent drawing) {
        super(theme);
        this.drawing = drawing;
        this.minimap = new Minimap(theme, drawing, this::centreOn);
        setOnMousePressed(this::grab);
        setOnMouseDragged(this::dragAlong);
        setOnScroll(this::scroll);
        setOnZoom(event -> zoom(event.getZoomFactor(), new Point2D(event.getX(), event.getY())));
    }

    Minimap minimap() {
        return minimap;
    }

    public double scale() {
        return scale;
    }

    public Point2D toDiagram(double x, double y) {
        return new Point2D(x, y).subtract(origin).multiply(1 / scale);
    }

    /** Returns where a point of the diagram lies on the canvas. */
    public Point2D toCanvas(double x, double y) {
        return new Point2D(x, y).multiply(scale).add(origin);
    }

    public Point2D toScreen(double x, double y) {
        return localToScreen(toCanvas(x, y));
    }

    /** Returns the part of the diagram that is in view. */
    public Box view() {
        Point2D corner = toDiagram(0, 0);
        return new Box(corner.getX(), corner.getY(), getWidth() / scale, getHeight() / scale);
    }

    /** Shows all of the drawing, however small that makes it. */
    public void fit() {
        frame(MIN_SCALE);
        automatic = scale == 1;
        movedByHand = !automatic;
        wanted = null;
    }

    /** Keeps a level whole and in the middle as the canvas is resized, until the view is moved in any other way. */
    public void keepWhole() {
        if (Math.min(getWidth(), getHeight()) > 2 * MARGIN) {
            Box bounds = drawing.bounds();
            double across = (getWidth() - 2 * MARGIN) / bounds.width();
            double down = (getHeight() - 2 * MARGIN) / bounds.height();
            scale = Math.max(MIN_SCALE, Math.min(LARGEST_WHOLE, Math.min(across, down)));
            centreOn(new Point2D(bounds.centerX(), bounds.centerY()));
        }
        automatic = false;
        keptWhole = true;
    }

    /** Takes note that the drawing has changed shape. */
    public void redrawn() {
        if (automatic) {
            frame(1);
        }
        repaint();
    }

    @Override
    protected void resized() {
        if (keptWhole) {
            keepWhole();
        } else if (getWidth() != framedWidth) {
            framedWidth = getWidth();
            automatic = !movedByHand;
            redrawn();
            if (wanted != null) {
                scrollTo(wanted);
            }
        }
    }

    /** A graph opens at full size, so that its text can be read. What does not fit is left out of view. */
    private void frame(double smallest) {
        Box bounds = drawing.bounds();
        double across = (getWidth() - 2 * MARGIN) / Math.max(1, bounds.width());
        double down = (getHeight() - TOP_MARGIN - MARGIN) / Math.max(1, bounds.height());
        scale = Math.max(smallest, Math.min(1, Math.min(across, down)));
        double x = getWidth() / 2 - bounds.centerX() * scale;
        if (across < scale) {
            // What comes first is on the left, so it starts there unless that would leave the anchor out of view.
            x = MARGIN - bounds.x() * scale;
            if (x + drawing.anchor().right() * scale > getWidth() - MARGIN) {
                double centred = getWidth() / 2 - drawing.anchor().centerX() * scale;
                x = Math.max(getWidth() - MARGIN - bounds.right() * scale, centred);
            }
        }
        double y = TOP_MARGIN - bounds.y() * scale;
        if (down < scale && y + drawing.anchor().bottom() * scale > getHeight()) {
            y = getHeight() / 3 - drawing.anchor().y() * scale;
        }
        moveTo(new Point2D(x, y));
    }

    /** Pans no further than it must to show a box, or the top left of one that is too large, now and after a resize. */
    public void scrollTo(Box box) {
        wanted = box;
        if (getWidth() > 0) {
            Box view = view();
            Box needed = box.grown(MARGIN / 2);
            double right = Math.min(Math.max(0, needed.right() - view.right()), needed.x() - view.x());
            double down = Math.min(Math.max(0, needed.bottom() - view.bottom()), needed.y() - view.y());
            if (right != 0 || down != 0) {
                automatic = false;
                moveTo(origin.subtract(right * scale, down * scale));
            }
        }
    }

    /** Moves the drawing by so many of its own units, and stops following its size. */
    void shift(double right, double down) {
        automatic = false;
        moveTo(origin.add(right * scale, down * scale));
    }

    /** Stays where it is from now on, however the drawing changes, as it must once things are placed by hand. */
    public void holdStill() {
        automatic = false;
        movedByHand = true;
    }

    /** Moves the drawing by so many pixels. */
    public void pan(double right, double down) {
        moveByHand(origin.add(right, down));
    }

    /** Zooms about the middle. */
    public void zoom(double factor) {
        zoom(factor, new Point2D(getWidth() / 2, getHeight() / 2));
    }

    private void zoom(double factor, Point2D about) {
        Point2D fixed = toDiagram(about.getX(), about.getY());
        double next = Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale * factor));
        // Text is drawn three times as fast at exactly full size, so zooming towards that settles on it.
        scale = Math.abs(next - 1) < Math.min(0.02, Math.abs(scale - 1)) ? 1 : next;
        moveByHand(about.subtract(fixed.multiply(scale)));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShiftDown() || event.getDeltaX() != 0) {
            pan(event.getDeltaX(), event.getDeltaY());
        } else {
            zoom(Math.pow(1.003, event.getDeltaY()), new Point2D(event.getX(), event.getY()));
        }
        event.consume();
    }

    private void grab(MouseEvent event) {
        grabbed = event.isConsumed() ? null : new Point2D(event.getX(), event.getY());
        // The tabs around the canvas take the keyboard for any press that reaches them.
        event.consume();
    }

    private void dragAlong(MouseEvent event) {
        if (grabbed != null && !event.isStillSincePress()) {
            Point2D now = new Point2D(event.getX(), event.getY());
            moveByHand(origin.add(now.subtract(grabbed)));
            grabbed = now;
        }
    }

    private void centreOn(Point2D middle) {
        moveByHand(new Point2D(getWidth() / 2, getHeight() / 2).subtract(middle.multiply(scale)));
    }

    private void moveByHand(Point2D newOrigin) {
        holdStill();
        wanted = null;
        moveTo(newOrigin);
    }

    private void moveTo(Point2D newOrigin) {
        keptWhole = false;
        origin = newOrigin;
        repaint();
    }

    @Override
    protected void paint(CanvasBrush pen) {
        GraphicsContext graphics = pen.graphics();
        // Covering the whole canvas also drops commands that a hidden one has not yet drawn.
        pen.fill(new Box(0, 0, getWidth(), getHeight()), 0, Tone.CANVAS);
        graphics.save();
        graphics.translate(Math.rint(origin.getX()), Math.rint(origin.getY()));
        graphics.scale(scale, scale);
        drawing.paint(pen, view(), scale);
        graphics.restore();
        minimap.show(view());
    }
}
