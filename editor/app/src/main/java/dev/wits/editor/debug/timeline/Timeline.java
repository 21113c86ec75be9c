package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.debug.game.GameState.Stretch;
import dev.wits.editor.debug.timeline.TimelineChart.Flag;
import dev.wits.editor.debug.timeline.TimelineChart.Lane;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.AgentState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A chart with a playhead, which the mouse and the keys move. */
public final class Timeline extends Pane {
    private static final double MARGIN = 26;
    private static final double REACH = 6;
    private static final double ZOOM = 1.3;
    private static final int PAGE = 20;
    private static final int FLAGS_TOLD = 6;

    private final Debugger debugger;
    private final Theme theme;
    private final Consumer<String> reveal;
    private final Canvas canvas = new Canvas();
    private final TickScale ruler = new TickScale();
    private final Tooltip tip = Widgets.tooltip("");
    private String chosenPlot = "";
    private final Chooser<String> plotted = new Chooser<>("plotted", name -> name, name -> chosenPlot = name);

    /** The variable that the designer has chosen to plot. */
    private TimelineChart chart = TimelineChart.EMPTY;

    private @Nullable ChartPainter painted;
    private long revealed = -1;

    /** Where the stretch that is being selected began. */
    private long anchor;

    /** While the mouse is down the ruler stands still, although the game goes on. */
    private boolean dragging;

    private boolean selecting;

    /** {@code reveal} shows the node that has a key. */
    Timeline(Debugger debugger, Theme theme, Consumer<String> reveal) {
        this.debugger = debugger;
        this.theme = theme;
        this.reveal = reveal;
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleText("Timeline");
        canvas.setManaged(false);
        plotted.setManaged(false);
        plotted.setVisible(false);
        plotted.setFocusTraversable(false);
        plotted.setTooltip(Widgets.tooltip("The variable to plot"));
        getChildren().addAll(canvas, plotted);
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(event -> {
            dragging = false;
            requestLayout();
        });
        canvas.setOnMouseMoved(this::explain);
        Tooltip.install(canvas, tip);
        canvas.setOnScroll(this::scroll);
        setOnKeyPressed(this::key);
        ChangeListener<Object> repaint = (property, before, now) -> requestLayout();
        theme.shade().addListener(repaint);
        focusedProperty().addListener(repaint);
        plotted.valueProperty().addListener(repaint);
    }

    public TimelineChart chart() {
        return chart;
    }

    /** Returns the point on the screen where the ruler has a tick. */
    public Point2D locate(long tick) {
        return localToScreen(ruler.middleOf(tick), ChartPainter.RULER / 2);
    }

    void show(TimelineChart latest) {
        chart = latest;
        List<String> names = latest.plots().stream().map(Lane::name).toList();
        String plot = names.contains(chosenPlot)
                ? chosenPlot
                : latest.firstVaryingPlot().orElse(null);
        plotted.offer(names, plot);
        plotted.setVisible(!names.isEmpty());
        requestLayout();
    }

    void showAll() {
        ruler.showAll();
        requestLayout();
    }

    /** Painting waits for the layout, so that it is done at most once in a frame. */
    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        ruler.place(ChartPainter.GUTTER, getWidth() - ChartPainter.GUTTER - MARGIN);
        debugger.game().ifPresent(this::paint);
    }

    private void paint(GameState game) {
        long tick = game.snapshot().tick();
        if (!dragging) {
            ruler.cover(game.ticks());
            if (tick != revealed) {
                ruler.reveal(tick);
            }
        }
        revealed = tick;
        ChartPainter painter = new ChartPainter(canvas, theme, ruler, chart.lanes());
        painted = painter;
        painter.ruler();
        painter.lanes();
        plot().ifPresent(plot -> painter.plot(plot, tick));
        painter.flags(chart.flags());
        game.stretch().ifPresent(painter::stretch);
        painter.playhead(tick, isFocused());
        if (chart.plots().isEmpty() && chart.lanes().isEmpty() && game.mind().equals(AgentState.UNKNOWN)) {
            game.subject()
                    .ifPresent(agent -> painter.remark(
                            agent.name() + " was not watched. In a crowd, an agent is recorded while it is followed."));
        }
        plotted.resizeRelocate(8, painter.plotTop(), ChartPainter.GUTTER - 16, 24);
    }

    private Optional<Lane> plot() {
        return chart.plots().stream()
                .filter(plot -> plot.name().equals(plotted.getValue()))
                .findFirst();
    }

    private void press(MouseEvent event) {
        requestFocus();
        // The tabs around it would take the keyboard back.
        event.consume();
        if (event.getButton() != MouseButton.PRIMARY || event.getX() < ruler.left() - REACH) {
            return;
        }
        dragging = true;
        selecting = event.isShiftDown();
        anchor = ruler.tickAt(event.getX());
        if (selecting) {
            debugger.select(null);
            return;
        }
        Optional<Flag> flag = flagsAt(event).stream().max(Comparator.comparing(Flag::kind));
        debugger.showTick(flag.map(Flag::tick).orElse(anchor));
        flag.map(Flag::node)
                .or(() ->
                        spanAt(event).filter(span -> event.getClickCount() == 2).map(TimelineChart.Span::node))
                .filter(node -> !node.isEmpty())
                .ifPresent(reveal);
    }

    private void drag(MouseEvent event) {
        if (!dragging) {
            return;
        }
        long tick = ruler.tickAt(event.getX());
        if (selecting) {
            selectTo(tick);
        } else {
            debugger.showTick(event.getX() > ruler.middleOf(tick) + REACH && isLast(tick) ? Long.MAX_VALUE : tick);
        }
    }

    /** The ruler's last tick, which a running game has left behind since the drag began. */
    private boolean isLast(long tick) {
        return tick == ruler.tickAt(Integer.MAX_VALUE);
    }

    private void selectTo(long tick) {
        debugger.select(new Stretch(Math.min(anchor, tick), Math.max(anchor, tick)));
    }

    private void scroll(ScrollEvent event) {
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            ruler.pan(event.getDeltaX());
        } else if (event.getDeltaY() != 0) {
            ruler.zoom(event.getDeltaY() > 0 ? ZOOM : 1 / ZOOM, Math.max(ruler.left(), event.getX()));
        }
        event.consume();
        requestLayout();
    }

    private void key(KeyEvent key) {
        GameState game = debugger.game().orElse(null);
        if (game == null || key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        long tick = game.snapshot().tick();
        switch (key.getCode()) {
            case LEFT -> move(game, tick - 1, key);
            case RIGHT -> move(game, after(game, 1), key);
            case PAGE_UP -> move(game, tick - PAGE, key);
            case PAGE_DOWN -> move(game, after(game, PAGE), key);
            case HOME -> move(game, 0, key);
            case END -> move(game, Long.MAX_VALUE, key);
            case ESCAPE -> debugger.select(null);
            case EQUALS, PLUS, ADD -> ruler.zoom(ZOOM, ruler.middleOf(tick));
            case MINUS, SUBTRACT -> ruler.zoom(1 / ZOOM, ruler.middleOf(tick));
            default -> {
                return;
            }
        }
        key.consume();
        requestLayout();
    }

    /** With Shift, the playhead draws a stretch after it, as a caret does a selection. */
    private void move(GameState game, long tick, KeyEvent key) {
        long before = game.snapshot().tick();
        anchor = game.stretch()
                .filter(stretch -> stretch.from() == before || stretch.to() == before)
                .map(stretch -> stretch.from() == before ? stretch.to() : stretch.from())
                .orElse(before);
        debugger.showTick(tick);
        if (key.isShiftDown()) {
            selectTo(game.snapshot().tick());
        }
    }

    /** Returns a tick so many later or, where a game that was ahead of the editor skipped frames, the next that is kept. */
    static long after(GameState game, int ticks) {
        long tick = game.snapshot().tick();
        long low = tick + ticks;
        long high = game.history().at(low).tick() > tick ? low : game.ticks().to();
        return new Stretch(low, high).first(later -> game.history().at(later).tick() > tick);
    }

    private List<Flag> flagsAt(MouseEvent event) {
        return event.getY() < getHeight() - ChartPainter.FLAGS
                ? List.of()
                : chart.flags().stream()
                        .filter(flag -> Math.abs(ruler.middleOf(flag.tick()) - event.getX()) <= REACH)
                        .toList();
    }

    private Optional<TimelineChart.Span> spanAt(MouseEvent event) {
        ChartPainter painter = painted;
        if (painter == null || event.getX() < ruler.left() || event.getY() < ChartPainter.RULER) {
            return Optional.empty();
        }
        return painter.laneAt(event.getY()).or(this::plot).flatMap(lane -> lane.at(ruler.tickAt(event.getX())));
    }

    private void explain(MouseEvent event) {
        String flags = flagsAt(event).stream()
                .sorted(Comparator.comparing(Flag::kind).reversed())
                .limit(FLAGS_TOLD)
                .map(flag -> "tick " + flag.tick() + " · " + flag.text())
                .collect(Collectors.joining("\n"));
        String text = !flags.isEmpty()
                ? flags
                : spanAt(event)
                        .map(span -> span.text() + " · ticks " + span.from() + " to " + span.to())
                        .orElse("Drag to rewind, Shift+drag to select a stretch, scroll to zoom.");
        tip.setText(text);
    }
}
