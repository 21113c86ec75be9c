package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Place;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldBounds.Storey;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A game from above, with a picker's candidates. */
public abstract class WorldMap extends ZoomedMap {
    private static final double CANDIDATE_REACH = 22;
    private static final double LEAST_BODY_REACH = 12;
    private static final double LEAST_ARROWHEAD = 4.5;

    private final Theme theme;
    private final FrameImage frames = new FrameImage(this::repaint);
    private final LayerMenu layers = new LayerMenu(this::order);
    private final StoreyChooser storeys;
    private final Label caption = Widgets.label("", "world-caption");
    private @Nullable ShownGame sight;
    private List<Shape> shown = List.of();
    private List<Choice> candidates = List.of();
    private String selected = "";
    private @Nullable Point2D pointer;

    @SuppressWarnings("this-escape") // The handlers only keep it, to call it once events come.
    protected WorldMap(Theme theme, String id) {
        super(theme, id);
        this.theme = theme;
        storeys = new StoreyChooser(id, "the followed agent", this::repaint);
        caption.setMouseTransparent(true);
        Widgets.setShown(caption, false);
        addOverlay(Widgets.row("world-bar", storeys, caption), Pos.TOP_LEFT);
        addEventHandler(KeyEvent.KEY_PRESSED, storeys::pressed);
        addEventFilter(MouseEvent.ANY, this::point);
    }

    private void point(MouseEvent event) {
        boolean isOver = equals(event.getTarget()) && event.getEventType() != MouseEvent.MOUSE_EXITED_TARGET;
        pointer = isOver && isHover() ? new Point2D(event.getX(), event.getY()) : null;
        order();
    }

    @Override
    final WorldBounds view() {
        return snapshot().view();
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
    private List<Shape> shownShapes(ShownGame game) {
        double leastSize = LEAST_ARROWHEAD / projection().scale();
        return layers.filter(
                StoreyView.of(snapshot().shapes(), allStoreys(), storeys.index(), leastSize), game.followedId());
    }

    /** Opens the menu of layers beside its button, or closes it. */
    public final void toggleLayers(Node button) {
        layers.toggleBeside(button);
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
        boolean followsAnother =
                latest == null || sight == null || !Objects.equals(latest.followedId(), sight.followedId());
        if (followsAnother) {
            storeys.follow();
        }
        Optional<Point2D> before = followsAnother ? Optional.empty() : interest();
        sight = latest;
        interest().ifPresent(now -> keepInView(before, now));
        showStoreys();
        candidates = latestCandidates;
        Widgets.say(caption, latestCaption);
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
        return frames.isReady() && !isNeedsLayout();
    }

    /** Returns where an entity is on the screen, if the game draws it. */
    public final Optional<Point2D> locate(long entity) {
        return WorldFrame.bodyOf(entity, snapshot().shapes())
                .map(shape -> localToScreen(projection().at(shape)));
    }

    /** Returns the body that a click on a pixel would mean. */
    public final Optional<DrawnBody> bodyAt(Point2D pixel) {
        return DrawnBody.allIn(shown, projection()).stream()
                .filter(body -> body.at().distance(pixel) <= Math.max(LEAST_BODY_REACH, body.reach() + 7))
                .min(Comparator.comparingDouble(body -> body.at().distance(pixel) - body.reach()));
    }

    /** Returns the place under a pixel, on the storey on show. */
    public final Place placeAt(Point2D pixel) {
        Point2D ground = projection().groundAt(pixel);
        List<Storey> all = allStoreys();
        return new Place(
                ground.getX(),
                ground.getY(),
                all.isEmpty() ? null : all.get(storeys.index()).floor());
    }

    /** Returns what an entity is called, or "". */
    public final String nameOf(long entity) {
        return snapshot()
                .agent(entity)
                .map(AgentInfo::name)
                .or(() -> WorldFrame.bodyOf(entity, snapshot().shapes()).map(Shape::text))
                .orElse("");
    }

    protected final Optional<Choice> candidateAt(Point2D pixel) {
        WorldProjection projection = projection();
        ToDoubleFunction<Choice> distance =
                choice -> projection.at(requireNonNull(choice.candidate())).distance(pixel);
        return candidates.stream()
                .filter(this::isOnShownStorey)
                .filter(choice -> distance.applyAsDouble(choice) <= CANDIDATE_REACH)
                .min(Comparator.comparingDouble(distance));
    }

    private boolean isOnShownStorey(Choice choice) {
        Double height = requireNonNull(choice.candidate()).height();
        return Storey.indexAt(height == null ? 0 : height, allStoreys()) == storeys.index();
    }

    private void order() {
        if (sight == null || getWidth() < 1 || getHeight() < 1 || getScene() == null) {
            shown = List.of();
            frames.clear();
            return;
        }
        shown = shownShapes(sight);
        Long pointed =
                pointer == null ? null : bodyAt(pointer).map(DrawnBody::entity).orElse(null);
        List<Choice> marked = candidates.stream().filter(this::isOnShownStorey).toList();
        frames.order(new WorldFrame.Order(
                shown,
                Cast.of(sight, layers.shows(LayerMenu.LABELS), pointed),
                marked.isEmpty() || layers.shows("Candidates") ? marked : List.of(),
                covered(),
                projection(),
                getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX(),
                theme.shade().get()));
    }

    @Override
    protected final void paint(CanvasBrush pen) {
        order();
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        pen.fill(well, 0, Tone.CANVAS);
        frames.paint(pen, isWhole() ? null : projection(), selected);
        if (snapshot().shapes().isEmpty()) {
            String text = snapshot().tick() == 0 ? "Starting the game…" : "This game draws no debug shapes.";
            pen.centred(text, well, TextStyle.DETAIL, Tone.MUTED);
        }
    }
}
