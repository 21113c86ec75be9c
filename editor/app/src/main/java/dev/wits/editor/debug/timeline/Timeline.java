package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameNavigation;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameHistory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;

/** A lane for each agent, and the followed one's plots under them, with a playhead that the mouse and the keys move. */
public final class Timeline extends Pane {
    private static final double MARGIN = 24;
    private static final double BAR = 10;
    private static final double LEAST_THUMB = 0.2;
    private static final double ZOOM = 1.3;
    private static final int MARKS_TOLD = 6;

    private final Debugger debugger;
    private final Theme theme;
    private final GameNavigation navigation;
    private final Canvas canvas = new Canvas();
    private final ScrollBar bar = new ScrollBar();
    private final TickScale ruler = new TickScale();
    private final Playhead playhead;
    private final Tooltip tip = Widgets.tooltip("");
    private LanePainter lanePainter = new LanePainter(ruler);
    private Lanes lanes = new Lanes(new GameHistory());
    private TimelineChart chart = TimelineChart.EMPTY;
    private Bands bands = new Bands(0, List.of());
    private long revealedTick = -1;
    private int revealedRow = -1;

    Timeline(Debugger debugger, Theme theme, GameNavigation navigation) {
        this.debugger = debugger;
        this.theme = theme;
        this.navigation = navigation;
        playhead = new Playhead(debugger, ruler);
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleText("Timeline");
        canvas.setManaged(false);
        bar.setId("lane-scroll");
        bar.setManaged(false);
        bar.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(canvas, bar);

        canvas.setOnMousePressed(event -> debugger.game().ifPresent(game -> press(event, game)));
        canvas.setOnMouseDragged(event -> playhead.drag(event.getX()));
        canvas.setOnMouseReleased(event -> {
            playhead.release();
            requestLayout();
        });
        canvas.setOnMouseMoved(event -> debugger.game().ifPresent(game -> tip.setText(explain(event, game))));
        Tooltip.install(canvas, tip);
        canvas.setOnScroll(this::scroll);
        setOnKeyPressed(key -> debugger.game().ifPresent(game -> key(key, game)));
        ChangeListener<Object> repaint = (property, before, now) -> requestLayout();
        theme.shade().addListener(repaint);
        focusedProperty().addListener(repaint);
        bar.valueProperty().addListener(repaint);
    }

    public TimelineChart chart() {
        return chart;
    }

    /** Returns what the lane in a row has for all the ticks in view. */
    public List<Lane.Block> blocks(int row) {
        return debugger.game()
                .filter(game -> row < lanes.all().size())
                .map(game -> lanes.all()
                        .get(row)
                        .blocks(game.history(), ruler.tickAt(ruler.left()), ruler.tickAt(ruler.right())))
                .orElse(List.of());
    }

    /** Returns the point on the screen where a row in view has a tick. The row before the first is the ruler. */
    public Point2D locate(long tick, int row) {
        return localToScreen(
                ruler.middleOf(tick), Bands.RULER + (row + 0.5) * Bands.LANE - (row < 0 ? Bands.MARKS : 0));
    }

    /** Turns to another game, and shows all of it. */
    void begin(GameHistory history) {
        lanes = new Lanes(history);
        lanePainter = new LanePainter(ruler);
        revealedRow = -1;
        ruler.showAll();
    }

    Optional<Lane> followedLane(GameState game) {
        return laneIn(followedRow(game));
    }

    void show(TimelineChart latest) {
        chart = latest;
        requestLayout();
    }

    private int followedRow(GameState game) {
        return game.subject().map(lanes::rowOf).orElse(-1);
    }

    private Optional<Lane> laneIn(int row) {
        return row >= 0 && row < lanes.all().size() ? Optional.of(lanes.all().get(row)) : Optional.empty();
    }

    private int firstRow() {
        return (int) Math.round(bar.getValue());
    }

    /** Painting waits for the layout, so that it is done at most once in a frame. */
    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        ruler.place(Bands.GUTTER, getWidth() - Bands.GUTTER - MARGIN);
        debugger.game().ifPresent(game -> {
            arrange(game);
            paint(game);
        });
    }

    /** Brings the playhead and the followed agent into view, but only when they have changed. */
    private void arrange(GameState game) {
        long tick = game.snapshot().tick();
        if (!playhead.isDragging()) {
            ruler.cover(game.ticks());
            if (tick != revealedTick) {
                ruler.reveal(tick);
            }
        }
        revealedTick = tick;

        int count = lanes.all().size();
        int row = followedRow(game);
        boolean wasInView = row >= firstRow() && row < firstRow() + bands.lanes();
        int before = bands.lanes();
        bands = Bands.of(
                getHeight(), count, chart.rows().stream().map(List::size).toList());
        bar.setVisible(count > bands.lanes());
        bar.setMax(count - bands.lanes());
        bar.setVisibleAmount(bar.getMax() * Math.max(LEAST_THUMB, bands.lanes() / (count + 1.0)));
        bar.setBlockIncrement(bands.lanes());
        bar.resizeRelocate(getWidth() - BAR - 2, Bands.RULER, BAR, bands.lanes() * Bands.LANE);
        if (row >= 0 && (row != revealedRow || (wasInView && bands.lanes() < before))) {
            bar.setValue(Math.max(Math.min(firstRow(), row), row + 1 - bands.lanes()));
        }
        revealedRow = row;
        scrollTo(bar.getValue());
    }

    private void scrollTo(double row) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), row)));
    }

    private void paint(GameState game) {
        CanvasBrush pen = new CanvasBrush(canvas.getGraphicsContext2D(), theme);
        pen.fill(new Box(0, 0, getWidth(), getHeight()), 0, Tone.PANEL);
        RulerPainter across = new RulerPainter(pen, ruler, getHeight());
        across.numbers(revealedTick);
        for (int place = 0; place < bands.lanes(); place++) {
            int row = firstRow() + place;
            lanePainter.paint(
                    pen, lanes.all().get(row), blocks(row), Bands.RULER + place * Bands.LANE, row == revealedRow);
        }
        new PlotPainter(pen, ruler, chart, revealedTick).paint(bands);
        across.marks(chart.marks());
        game.stretch().ifPresent(across::stretch);
        across.playhead(revealedTick, isFocused());
    }

    private void press(MouseEvent event, GameState game) {
        requestFocus();
        // The tabs around it would take the keyboard back.
        event.consume();
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        Optional<Lane> lane = laneAt(event);
        Optional<Mark> mark = marksAt(event).findFirst();
        boolean onTicks = event.getX() >= ruler.left() - Playhead.REACH;
        long tick = ruler.tickAt(event.getX());
        if (onTicks) {
            playhead.grab(event.getX(), event.isShiftDown());
        }
        if (onTicks && !event.isShiftDown()) {
            mark.ifPresentOrElse(
                    found -> navigation.goTo(found.tick(), found.agent(), found.node()), () -> debugger.showTick(tick));
        }
        lane.ifPresent(found -> navigation.follow(found.agentIn(game.snapshot())));
        lane.filter(found -> onTicks && event.getClickCount() == 2)
                .flatMap(found -> found.activityAt(game.history(), tick))
                .ifPresent(activity -> navigation.reveal(activity.detailNode(), game.mind()));
    }

    /** The wheel scrolls lanes that do not all fit, and otherwise zooms. */
    private void scroll(ScrollEvent event) {
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            ruler.pan(event.getDeltaX());
        } else if (bar.isVisible() && bands.laneAt(event.getY()) >= 0 && !event.isShortcutDown()) {
            scrollTo(bar.getValue() - event.getDeltaY() / Bands.LANE);
        } else if (event.getDeltaY() != 0) {
            ruler.zoom(event.getDeltaY() > 0 ? ZOOM : 1 / ZOOM, Math.max(ruler.left(), event.getX()));
        }
        event.consume();
        requestLayout();
    }

    private void key(KeyEvent key, GameState game) {
        if (key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        double x = ruler.middleOf(game.snapshot().tick());
        switch (key.getCode()) {
            case UP -> followRow(followedRow(game) - 1, game);
            case DOWN -> followRow(followedRow(game) + 1, game);
            case EQUALS, PLUS, ADD -> ruler.zoom(ZOOM, x);
            case MINUS, SUBTRACT -> ruler.zoom(1 / ZOOM, x);
            default -> {
                if (!playhead.take(key, game)) {
                    return;
                }
            }
        }
        key.consume();
        requestLayout();
    }

    private void followRow(int row, GameState game) {
        laneIn(row).ifPresent(lane -> navigation.follow(lane.agentIn(game.snapshot())));
        // A behaviour that has been opened takes the keyboard.
        Platform.runLater(this::requestFocus);
    }

    private Optional<Lane> laneAt(MouseEvent event) {
        int place = bands.laneAt(event.getY());
        return place < 0 ? Optional.empty() : laneIn(firstRow() + place);
    }

    /** Returns those under the pointer, the most important first. */
    private Stream<Mark> marksAt(MouseEvent event) {
        boolean onMarks = event.getY() < Bands.RULER && event.getY() >= Bands.RULER - Bands.MARKS;
        return chart.marks().stream()
                .filter(mark -> onMarks && Math.abs(ruler.middleOf(mark.tick()) - event.getX()) <= Playhead.REACH)
                .sorted(Comparator.comparing(Mark::kind).reversed());
    }

    private String explain(MouseEvent event, GameState game) {
        long tick = ruler.tickAt(event.getX());
        String marks = marksAt(event)
                .limit(MARKS_TOLD)
                .map(mark -> "tick " + mark.tick() + " · " + mark.text())
                .collect(Collectors.joining("\n"));
        Optional<String> doing = laneAt(event)
                .filter(lane -> event.getX() >= ruler.left())
                .flatMap(lane -> lane.activityAt(game.history(), tick)
                        .map(activity -> lane.name() + " at tick " + tick + " · "
                                + Widgets.join(
                                        " › ",
                                        Stream.of(activity.name(), activity.detail())
                                                .distinct())));
        return marks.isEmpty()
                ? doing.orElse(
                        "Click a lane to follow that agent. Drag to rewind, Shift+drag to select a stretch, Ctrl+wheel to zoom.")
                : marks;
    }
}
