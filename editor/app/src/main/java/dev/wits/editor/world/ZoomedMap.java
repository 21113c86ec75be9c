package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import dev.wits.editor.canvas.ResizableCanvas;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.WorldBounds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A view from above that the wheel zooms and a drag pans, with controls in its corners. */
public abstract class ZoomedMap extends ResizableCanvas {
    private static final double ZOOM_STEP = 1.5;
    /** In pixels to a metre. */
    private static final double CLOSEST = 400;

    /** Between a control and the view's edge, in pixels. */
    private static final double GAP = 8;

    /** The height of a row of controls, with its gap. */
    public static final double BAR = 36;

    /** How near the edge of a zoomed view what is of interest may come, in pixels. */
    private static final double LEASH = 70;

    private final Button whole;
    private final HBox tools;
    private final Map<Region, Pos> overlays = new LinkedHashMap<>();
    private Insets margins = new Insets(BAR, 0, BAR, 0);

    /** Null while the whole world is shown. */
    private @Nullable WorldProjection moved;

    private Point2D grabbed = Point2D.ZERO;
    private Optional<Carry> carried = Optional.empty();

    /** A drag that carries something, rather than pans. */
    public interface Carry {
        void over(Point2D pixel);

        void drop(Point2D pixel);
    }

    @SuppressWarnings("this-escape") // The handlers only keep it, to call it once events come.
    ZoomedMap(Theme theme, String id) {
        super(theme);
        setId(id);
        whole = tool("fit", MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Show the whole world  (0)", () -> look(null));
        whole.setDisable(true);
        tools = Widgets.row(
                "world-tools",
                tool("out", MaterialDesignM.MINUS, "Zoom out  (− or the wheel)", () -> zoom(1 / ZOOM_STEP)),
                tool("in", MaterialDesignP.PLUS, "Zoom in  (+ or the wheel)", () -> zoom(ZOOM_STEP)),
                whole);
        addOverlay(tools, Pos.BOTTOM_RIGHT);
        listen();
    }

    /** Returns what a click on a pixel would do, if anything. */
    protected abstract Optional<Runnable> actionAt(Point2D pixel);

    /** Returns what a drag from a pixel would carry, if anything. */
    protected Optional<Carry> carryFrom(Point2D pixel) {
        return Optional.empty();
    }

    protected Cursor cursorAt(Point2D pixel) {
        return actionAt(pixel).isPresent() ? Cursor.HAND : Cursor.DEFAULT;
    }

    /** Returns the part of the world that is worth showing. */
    abstract WorldBounds view();

    /** Returns the pixel that the zoom buttons should close in on, if there is one. */
    abstract Optional<Point2D> interest();

    /** Puts a button before the zoom buttons. */
    public final void addTool(String name, Ikon symbol, String help, Consumer<Button> action) {
        Button button = tool(name, symbol, help, () -> {});
        button.setOnAction(event -> action.accept(button));
        tools.getChildren().add(0, button);
    }

    /** Puts a control in a corner. One at the left gives way to whatever is at the right. */
    public final void addOverlay(Region control, Pos corner) {
        control.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        control.setCursor(Cursor.DEFAULT);
        overlays.put(control, corner);
        getChildren().add(control);
    }

    /** Has the whole world keep clear of so many pixels at each edge. */
    public final void setMargins(Insets wanted) {
        margins = wanted;
        repaint();
    }

    /** Returns where controls lie over the world. */
    final List<Box> covered() {
        return overlays.keySet().stream()
                .filter(Node::isVisible)
                .map(control ->
                        new Box(control.getLayoutX(), control.getLayoutY(), control.getWidth(), control.getHeight()))
                .toList();
    }

    private Button tool(String name, Ikon symbol, String help, Runnable action) {
        return Widgets.styled(Widgets.tool(getId() + "-" + name, symbol, help, action), "small");
    }

    private void listen() {
        setOnMousePressed(event -> {
            grabbed = pixelOf(event);
            carried = event.getButton() == MouseButton.PRIMARY ? carryFrom(grabbed) : Optional.empty();
        });
        setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                carried.ifPresentOrElse(
                        carry -> carry.over(pixelOf(event)),
                        () -> look(projection().panned(pixelOf(event).subtract(grabbed))));
                grabbed = pixelOf(event);
            }
        });
        setOnMouseReleased(event -> {
            carried.filter(carry -> !event.isStillSincePress()).ifPresent(carry -> carry.drop(pixelOf(event)));
            carried = Optional.empty();
        });
        setOnMouseClicked(event -> {
            requestFocus();
            if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                actionAt(pixelOf(event)).ifPresentOrElse(Runnable::run, () -> {
                    if (event.getClickCount() == 2) {
                        look(null);
                    }
                });
            }
        });
        setOnMouseMoved(event -> setCursor(cursorAt(pixelOf(event))));

        setOnScroll(event -> {
            zoom(Math.pow(ZOOM_STEP, event.getDeltaY() / 80), new Point2D(event.getX(), event.getY()));
            event.consume();
        });
        setOnZoom(event -> zoom(event.getZoomFactor(), new Point2D(event.getX(), event.getY())));
        setOnKeyPressed(new KeyBindings()
                .on(Set.of(KeyCode.PLUS, KeyCode.EQUALS, KeyCode.ADD), () -> zoom(ZOOM_STEP))
                .on(Set.of(KeyCode.MINUS, KeyCode.SUBTRACT), () -> zoom(1 / ZOOM_STEP))
                .on(Set.of(KeyCode.DIGIT0, KeyCode.NUMPAD0, KeyCode.HOME), () -> look(null)));
    }

    private static Point2D pixelOf(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }

    /** Closes in on what is of interest if that is in view, and else on the middle. */
    private void zoom(double factor) {
        zoom(factor, interest().filter(this::contains).orElse(new Point2D(getWidth() / 2, getHeight() / 2)));
    }

    private void zoom(double factor, Point2D pixel) {
        double fit = fitting().scale();
        WorldProjection projection = projection();
        look(projection.zoomed(
                Math.max(fit / 4, Math.min(Math.max(CLOSEST, 4 * fit), projection.scale() * factor)), pixel));
    }

    /** Looks through a lens or, with null, at the whole world. */
    final void look(@Nullable WorldProjection projection) {
        moved = projection;
        whole.setDisable(projection == null);
        repaint();
    }

    /**
     * Pans a zoomed view so that what is of interest stays in it. Whoever has panned away from that is left there.
     *
     * @param before its last pixel, or nothing if it is new
     */
    final void keepInView(Optional<Point2D> before, Point2D now) {
        if (isWhole() || carried.isPresent()) {
            return;
        }
        Box inner = projection().room().grown(-Math.min(LEASH, Math.min(getWidth(), getHeight()) / 4));
        if (before.isEmpty() && !contains(now)) {
            look(projection().panned(new Point2D(inner.centerX(), inner.centerY()).subtract(now)));
        } else if (before.filter(this::contains).isPresent()
                && inner.distanceTo(now.getX(), now.getY())
                        > inner.distanceTo(before.get().getX(), before.get().getY())) {
            look(projection().panned(before.get().subtract(now)));
        }
    }

    private WorldProjection fitting() {
        double width = getWidth() - margins.getLeft() - margins.getRight();
        double height = getHeight() - margins.getTop() - margins.getBottom();
        return WorldProjection.fitting(view(), width, height)
                .resized(getWidth(), getHeight())
                .panned(new Point2D(margins.getLeft() - margins.getRight(), margins.getTop() - margins.getBottom())
                        .multiply(0.5));
    }

    final boolean isWhole() {
        return moved == null;
    }

    final WorldProjection projection() {
        return moved == null ? fitting() : moved.resized(getWidth(), getHeight());
    }

    @Override
    protected final void layoutChildren() {
        overlays.forEach(this::place);
        super.layoutChildren();
    }

    private void place(Region control, Pos corner) {
        double beside = overlays.entrySet().stream()
                .filter(other -> other.getValue().getVpos() == corner.getVpos() && other.getValue() != corner)
                .mapToDouble(other -> other.getKey().prefWidth(-1) + GAP)
                .sum();
        boolean isLeft = corner.getHpos() == HPos.LEFT;
        double width = isLeft
                ? Math.min(control.prefWidth(-1), Math.max(0, getWidth() - beside - 2 * GAP))
                : control.prefWidth(-1);
        double height = control.prefHeight(width);
        control.resizeRelocate(
                snapPositionX(isLeft ? GAP : getWidth() - width - GAP),
                snapPositionY(corner.getVpos() == VPos.TOP ? GAP : getHeight() - height - GAP),
                snapSizeX(width),
                snapSizeY(height));
    }
}
