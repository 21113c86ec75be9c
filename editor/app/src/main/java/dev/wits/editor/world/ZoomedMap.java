package dev.wits.editor.world;

import dev.wits.editor.canvas.ResizableCanvas;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.WorldBounds;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A view from above that the wheel zooms and a drag pans. */
public abstract class ZoomedMap extends ResizableCanvas {
    private static final double ZOOM_STEP = 1.5;
    /** In pixels to a metre. */
    private static final double CLOSEST = 400;

    private final Button whole;
    private final HBox tools;

    /** Null while the whole world is shown. */
    private @Nullable WorldProjection moved;

    private Point2D grabbed = Point2D.ZERO;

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
        tools.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        getChildren().add(tools);
        listen();
    }

    /** Returns what a click on a pixel would do, if anything. */
    protected abstract Optional<Runnable> actionAt(Point2D pixel);

    /** Returns the part of the world that is worth showing. */
    abstract WorldBounds view();

    /** Returns the pixel that the zoom buttons should close in on, if there is one. */
    abstract Optional<Point2D> interest();

    /** Puts a button before the zoom buttons. */
    final Button addTool(String name, Ikon symbol, String help, Runnable action) {
        Button button = tool(name, symbol, help, action);
        tools.getChildren().add(0, button);
        return button;
    }

    private Button tool(String name, Ikon symbol, String help, Runnable action) {
        return Widgets.styled(Widgets.tool(getId() + "-" + name, symbol, help, action), "small");
    }

    private void listen() {
        setOnMousePressed(event -> grabbed = pixelOf(event));
        setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                look(projection().panned(pixelOf(event).subtract(grabbed)));
                grabbed = pixelOf(event);
            }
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
        setOnMouseMoved(event -> setCursor(actionAt(pixelOf(event)).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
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

    private WorldProjection fitting() {
        double bar = topBar();
        return WorldProjection.fitting(view(), getWidth(), getHeight() - bar)
                .resized(getWidth(), getHeight())
                .panned(new Point2D(0, bar / 2));
    }

    /** Returns how many pixels at the top the whole world keeps clear of. */
    double topBar() {
        return 0;
    }

    final boolean isWhole() {
        return moved == null;
    }

    final WorldProjection projection() {
        return moved == null ? fitting() : moved.resized(getWidth(), getHeight());
    }

    @Override
    protected final void layoutChildren() {
        getChildren().forEach(Node::autosize);
        tools.relocate(getWidth() - tools.getWidth() - 4, 4);
        super.layoutChildren();
    }
}
