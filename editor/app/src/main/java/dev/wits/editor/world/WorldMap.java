package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Face;
import dev.wits.diagram.paint.Ruler;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Latest;
import dev.wits.editor.canvas.Pen;
import dev.wits.editor.canvas.Surface;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A game from above, with a picker's candidates. The wheel zooms it, and a drag pans it. */
public abstract class WorldMap extends Surface {
    private static final double CLICK_REACH = 22;
    private static final double ZOOM_STEP = 1.5;
    /** In pixels to a metre. */
    private static final double CLOSEST = 400;

    private final Theme theme;
    private final Latest sheets = new Latest();
    private final Raster raster = new Raster();
    private final LayerMenu layers = new LayerMenu(this::order);
    private final Button layerTool;
    private final Button whole;
    private final HBox tools;
    private @Nullable Sight sight;
    private List<Choice> candidates = List.of();
    private String caption = "";
    private String selected = "";
    /** Null while the whole world is shown. */
    private @Nullable Lens moved;

    private Sheet.@Nullable Order ordered;
    private @Nullable Sheet sheet;
    private WritableImage image = new WritableImage(1, 1);
    private Point2D grabbed = Point2D.ZERO;

    @SuppressWarnings("this-escape") // The handlers only keep it, to call it once events come.
    protected WorldMap(Theme theme, String id) {
        super(theme);
        this.theme = theme;
        setId(id);
        whole = tool("fit", MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Show the whole world  (0)", () -> look(null));
        whole.setDisable(true);
        layerTool = tool("layers", MaterialDesignL.LAYERS_OUTLINE, "Show and hide layers", this::showLayers);
        layerTool.setDisable(true);
        tools = Widgets.styled(
                new HBox(
                        layerTool,
                        tool("out", MaterialDesignM.MINUS, "Zoom out  (− or the wheel)", () -> zoom(1 / ZOOM_STEP)),
                        tool("in", MaterialDesignP.PLUS, "Zoom in  (+ or the wheel)", () -> zoom(ZOOM_STEP)),
                        whole),
                "world-tools");
        tools.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        getChildren().add(tools);
        listen();
    }

    /** Returns what a click on a pixel would do, if anything. */
    protected abstract Optional<Runnable> actionAt(Point2D pixel);

    private Button tool(String name, Ikon symbol, String help, Runnable action) {
        Button button = Widgets.styled(Widgets.iconButton(symbol, help, action), "small");
        button.setId(getId() + "-" + name);
        button.setFocusTraversable(false);
        return button;
    }

    private void showLayers() {
        layers.showUnder(layerTool);
    }

    private void listen() {
        setOnMousePressed(event -> grabbed = pixelOf(event));
        setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                look(lens().panned(pixelOf(event).subtract(grabbed)));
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
        setOnKeyPressed(this::pressed);
    }

    private void pressed(KeyEvent key) {
        switch (key.getCode()) {
            case PLUS, EQUALS, ADD -> zoom(ZOOM_STEP);
            case MINUS, SUBTRACT -> zoom(1 / ZOOM_STEP);
            case DIGIT0, NUMPAD0, HOME -> look(null);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private static Point2D pixelOf(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }

    /** Closes in on the followed agent if that is in view, and else on the middle. */
    private void zoom(double factor) {
        zoom(
                factor,
                Optional.ofNullable(sight)
                        .map(Sight::agent)
                        .flatMap(agent -> Sheet.bodyOf(agent.id(), moment().shapes()))
                        .map(lens()::at)
                        .filter(this::contains)
                        .orElse(new Point2D(getWidth() / 2, getHeight() / 2)));
    }

    private void zoom(double factor, Point2D pixel) {
        double fit = fitting().scale();
        Lens lens = lens();
        look(lens.zoomed(Math.max(fit / 4, Math.min(Math.max(CLOSEST, 4 * fit), lens.scale() * factor)), pixel));
    }

    private void look(@Nullable Lens lens) {
        moved = lens;
        whole.setDisable(lens == null);
        repaint();
    }

    private Moment moment() {
        return sight == null ? Moment.NONE : sight.moment();
    }

    private Lens fitting() {
        return Lens.fitting(moment().view(), getWidth(), getHeight());
    }

    private Lens lens() {
        return moved == null ? fitting() : moved.resized(getWidth(), getHeight());
    }

    /** Shows a game, or none, with some candidates and a line about them. It repaints only if that looks different. */
    public final void show(@Nullable Sight latest, List<Choice> latestCandidates, String latestCaption) {
        if ((latest == null) != (sight == null)) {
            layers.clear();
            look(null);
        }
        sight = latest;
        candidates = latestCandidates;
        if (!latestCaption.equals(caption)) {
            caption = latestCaption;
            repaint();
        }
        order();
    }

    /** Picks out the candidate of a name. */
    public final void select(String name) {
        if (!name.equals(selected)) {
            selected = name;
            repaint();
        }
    }

    public final List<Choice> candidates() {
        return candidates;
    }

    /** Returns whether what is painted is what it was last told to show. */
    public final boolean isSettled() {
        return sheets.isIdle() && !isNeedsLayout();
    }

    /** Returns where an agent is on the screen, if the game draws it. */
    public final Optional<Point2D> locate(long agent) {
        return Sheet.bodyOf(agent, moment().shapes()).map(shape -> localToScreen(lens().at(shape)));
    }

    protected final Optional<Long> agentAt(Point2D pixel) {
        Lens lens = lens();
        ToDoubleFunction<Shape> distance = shape -> lens.at(shape).distance(pixel);
        return moment().shapes().stream()
                .filter(shape -> shape.agent() != null && shape.points().size() >= 2)
                .filter(shape -> distance.applyAsDouble(shape) <= Math.max(CLICK_REACH, shape.radius() * lens.scale()))
                .min(Comparator.comparingDouble(distance))
                .map(Shape::agent);
    }

    protected final Optional<Choice> candidateAt(Point2D pixel) {
        Lens lens = lens();
        ToDoubleFunction<Choice> distance =
                choice -> lens.at(requireNonNull(choice.candidate())).distance(pixel);
        return candidates.stream()
                .filter(choice -> distance.applyAsDouble(choice) <= CLICK_REACH)
                .min(Comparator.comparingDouble(distance));
    }

    /** Has a new sheet made, unless it would be the same as the last. */
    private void order() {
        if (sight == null || getWidth() < 1 || getHeight() < 1 || getScene() == null) {
            ordered = null;
            sheet = null;
            return;
        }
        Sheet.Order order = new Sheet.Order(
                layers.filter(moment().shapes()),
                sight.agent(),
                layers.filter("Candidates", candidates),
                lens(),
                getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX(),
                theme.shade().get());
        layerTool.setDisable(layers.isEmpty());
        if (!order.equals(ordered)) {
            ordered = order;
            sheets.run(() -> new Sheet(order, raster), this::take);
        }
    }

    private void take(Sheet made) {
        Raster.Pixels pixels = made.pixels();
        if ((int) image.getWidth() != pixels.width() || (int) image.getHeight() != pixels.height()) {
            image = new WritableImage(pixels.width(), pixels.height());
        }
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        pixels.values(),
                        pixels.width());
        sheet = made;
        repaint();
    }

    @Override
    protected final void layoutChildren() {
        tools.autosize();
        tools.relocate(getWidth() - tools.getWidth() - 4, 4);
        super.layoutChildren();
    }

    @Override
    protected final void paint(Pen pen) {
        order();
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.fill(well, 8, Tone.CANVAS);
        if (sheet != null) {
            paint(pen, sheet);
        }
        pen.outline(well.grown(-0.5), 8, Tone.BORDER, 1);
        if (moment().shapes().isEmpty()) {
            String text = sight == null ? "Starting the game…" : "This game draws no debug shapes.";
            pen.text(text, well.centerX(), well.centerY(), Brush.Align.CENTER, Face.DETAIL, Tone.MUTED);
        }
        if (!caption.isEmpty()) {
            String text = Ruler.BUNDLED.shorten(caption, Face.SMALL, getWidth() - 20);
            Box box = new Box(5, getHeight() - 21, Ruler.BUNDLED.width(text, Face.SMALL) + 10, 16);
            pen.fill(box, 4, Tone.CANVAS.at(0.85));
            pen.text(text, box.centerX(), box.centerY(), Brush.Align.CENTER, Face.SMALL, Tone.NOTE);
        }
    }

    /** Until the sheet for a zoom or a pan is ready, the last one is stretched and shifted to stand in for it. */
    private void paint(Pen pen, Sheet shown) {
        GraphicsContext graphics = pen.graphics();
        Lens old = shown.lens();
        Lens lens = moved == null ? old : lens();
        double stretch = lens.scale() / old.scale();
        graphics.save();
        graphics.translate(
                lens.x(old.middle().getX()) - stretch * old.width() / 2,
                lens.y(old.middle().getY()) - stretch * old.height() / 2);
        graphics.scale(stretch, stretch);
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, 0, 0, old.width(), old.height());
        shown.paintMarks(pen, selected);
        graphics.restore();
    }
}
