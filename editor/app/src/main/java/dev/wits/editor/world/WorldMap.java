package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.theme.Theme;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldBounds.Storey;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A game from above, with a picker's candidates. */
public abstract class WorldMap extends ZoomedMap {
    private static final double CLICK_REACH = 22;
    private static final double LEAST_ARROWHEAD = 4.5;
    private final Theme theme;
    private final LatestResultWorker sheets = new LatestResultWorker();
    private final Raster raster = new Raster();
    private final LayerMenu layers = new LayerMenu(this::order);
    private final Button layerTool;

    private final StoreyChooser storeys;
    private @Nullable ShownGame sight;
    private List<Choice> candidates = List.of();
    private String caption = "";
    private String selected = "";
    private WorldFrame.@Nullable Order ordered;
    private @Nullable WorldFrame sheet;
    private WritableImage image = new WritableImage(1, 1);

    @SuppressWarnings("this-escape") // The handlers only keep it, to call it once events come.
    protected WorldMap(Theme theme, String id) {
        super(theme, id);
        this.theme = theme;
        layerTool = addTool("layers", MaterialDesignL.LAYERS_OUTLINE, "Show and hide layers", this::showLayers);
        layerTool.setDisable(true);
        storeys = new StoreyChooser(id, "the followed agent", this::repaint);
        storeys.relocate(4, 4);
        getChildren().add(storeys);
        addEventHandler(KeyEvent.KEY_PRESSED, storeys::pressed);
    }

    @Override
    final WorldBounds view() {
        return snapshot().view();
    }

    @Override
    final double topBar() {
        return allStoreys().size() > 1 ? storeys.getLayoutY() + storeys.getHeight() : 0;
    }

    /** A zoom closes in on the followed agent. */
    @Override
    final Optional<Point2D> interest() {
        return followedBody().map(projection()::at);
    }

    private Optional<Shape> followedBody() {
        return Optional.ofNullable(sight)
                .map(ShownGame::agent)
                .flatMap(agent -> WorldFrame.bodyOf(agent.id(), snapshot().shapes()));
    }

    private List<Storey> allStoreys() {
        return requireNonNullElse(view().storeys(), List.of());
    }

    /** Until someone is followed, it keeps to the first agent that is drawn. */
    private void showStoreys() {
        Stream<Shape> bodies = Stream.concat(
                followedBody().stream(), snapshot().shapes().stream().filter(shape -> shape.agent() != null));
        storeys.show(
                allStoreys(),
                bodies.limit(1)
                        .flatMap(body -> Stream.ofNullable(body.heights()))
                        .mapToDouble(Shape.Heights::low)
                        .findFirst());
    }

    /** Returns the shapes of the storey and the layers on show. */
    private List<Shape> shownShapes() {
        return layers.filter(StoreyView.of(
                snapshot().shapes(),
                allStoreys(),
                storeys.index(),
                LEAST_ARROWHEAD / projection().scale()));
    }

    private void showLayers() {
        layers.toggleUnder(layerTool);
    }

    private GameSnapshot snapshot() {
        return sight == null ? GameSnapshot.NONE : sight.snapshot();
    }

    /** Shows a game, or none, with some candidates and a line about them. It repaints only if that looks different. */
    public final void show(@Nullable ShownGame latest, List<Choice> latestCandidates, String latestCaption) {
        if ((latest == null) != (sight == null)) {
            layers.clear();
            look(null);
        }
        if (!Objects.equals(idOf(latest), idOf(sight))) {
            storeys.follow();
        }
        sight = latest;
        showStoreys();
        candidates = latestCandidates;
        if (!latestCaption.equals(caption)) {
            caption = latestCaption;
            repaint();
        }
        order();
    }

    private static @Nullable Long idOf(@Nullable ShownGame game) {
        AgentInfo agent = game == null ? null : game.agent();
        return agent == null ? null : agent.id();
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
        return WorldFrame.bodyOf(agent, snapshot().shapes())
                .map(shape -> localToScreen(projection().at(shape)));
    }

    protected final Optional<Long> agentAt(Point2D pixel) {
        WorldProjection projection = projection();
        ToDoubleFunction<Shape> distance = shape -> projection.at(shape).distance(pixel);
        return (ordered == null ? List.<Shape>of() : ordered.shapes())
                .stream()
                        .filter(shape -> shape.agent() != null && shape.points().size() >= 2)
                        .filter(shape -> distance.applyAsDouble(shape)
                                <= Math.max(CLICK_REACH, shape.radius() * projection.scale()))
                        .min(Comparator.comparingDouble(distance))
                        .map(Shape::agent);
    }

    protected final Optional<Choice> candidateAt(Point2D pixel) {
        WorldProjection projection = projection();
        ToDoubleFunction<Choice> distance =
                choice -> projection.at(requireNonNull(choice.candidate())).distance(pixel);
        return candidates.stream()
                .filter(this::isOnShownStorey)
                .filter(choice -> distance.applyAsDouble(choice) <= CLICK_REACH)
                .min(Comparator.comparingDouble(distance));
    }

    private boolean isOnShownStorey(Choice choice) {
        Double height = requireNonNull(choice.candidate()).height();
        return Storey.indexAt(height == null ? 0 : height, allStoreys()) == storeys.index();
    }

    /** Has a new sheet made, unless it would be the same as the last. */
    private void order() {
        if (sight == null || getWidth() < 1 || getHeight() < 1 || getScene() == null) {
            ordered = null;
            sheet = null;
            return;
        }
        WorldFrame.Order order = new WorldFrame.Order(
                shownShapes(),
                sight.agent(),
                layers.filter(
                        "Candidates",
                        candidates.stream().filter(this::isOnShownStorey).toList()),
                projection(),
                getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX(),
                theme.shade().get());
        layerTool.setDisable(layers.isEmpty());
        if (!order.equals(ordered)) {
            ordered = order;
            sheets.run(() -> new WorldFrame(order, raster), this::take);
        }
    }

    private void take(WorldFrame made) {
        Raster.Pixels pixels = made.pixels;
        if ((int) image.getWidth() != pixels.width() || (int) image.getHeight() != pixels.height()) {
            image = new WritableImage(pixels.width(), pixels.height());
        }
        PixelFormat<IntBuffer> format = PixelFormat.getIntArgbPreInstance();
        image.getPixelWriter()
                .setPixels(0, 0, pixels.width(), pixels.height(), format, pixels.values(), pixels.width());
        sheet = made;
        repaint();
    }

    @Override
    protected final void paint(CanvasBrush pen) {
        order();
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.fill(well, 8, Tone.CANVAS);
        if (sheet != null) {
            paint(pen, sheet);
        }
        pen.outline(well.grown(-0.5), 8, Tone.BORDER, 1);
        if (snapshot().shapes().isEmpty()) {
            String text = snapshot().tick() == 0 ? "Starting the game…" : "This game draws no debug shapes.";
            pen.centred(text, well, TextStyle.DETAIL, Tone.MUTED);
        }
        if (!caption.isEmpty()) {
            String text = TextStyle.SMALL.shorten(caption, getWidth() - 20);
            Box box = new Box(5, getHeight() - 21, TextStyle.SMALL.width(text) + 10, 16);
            pen.fill(box, 4, Tone.CANVAS.at(0.85));
            pen.centred(text, box, TextStyle.SMALL, Tone.NOTE);
        }
    }

    /** Until the sheet for a zoom or a pan is ready, the last one is stretched and shifted to stand in for it. */
    private void paint(CanvasBrush pen, WorldFrame shown) {
        GraphicsContext graphics = pen.graphics();
        WorldProjection old = shown.projection;
        WorldProjection projection = isWhole() ? old : projection();
        double stretch = projection.scale() / old.scale();
        graphics.save();
        graphics.translate(
                projection.x(old.middle().getX()) - stretch * old.width() / 2,
                projection.y(old.middle().getY()) - stretch * old.height() / 2);
        graphics.scale(stretch, stretch);
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, 0, 0, old.width(), old.height());
        shown.paintMarks(pen, selected);
        graphics.restore();
    }
}
