package dev.wits.editor.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.CurvePlot;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.canvas.ResizableCanvas;
import dev.wits.editor.theme.Theme;
import dev.wits.program.value.CurveShape;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.workspace.scoring.CurveHandle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A curve with handles. It says what is being tried while one is dragged, and asks for one change when it is let go. */
public final class CurveEditor extends ResizableCanvas {
    private static final double MARGIN = 12;
    private static final double CAPTION = 18;
    private static final double REACH = 14;
    private static final double NUDGE = 0.01;

    private final Consumer<Optional<FixedCurve>> trying;
    private final BiConsumer<FixedCurve, FixedCurve> change;
    private FixedCurve curve = FixedCurve.IDENTITY;
    private @Nullable ConsiderationReading reading;
    private int chosen;
    private int hovered = -1;
    private DoubleFunction<String> input = share -> "";
    private @Nullable CurveHandle held;
    private @Nullable FixedCurve tried;

    CurveEditor(Theme theme, Consumer<Optional<FixedCurve>> trying, BiConsumer<FixedCurve, FixedCurve> change) {
        super(theme);
        this.trying = trying;
        this.change = change;
        setId("curve-editor");
        setFocusTraversable(true);
        setAccessibleText("Curve. Space goes to the next handle, and the arrow keys move it.");
        focusedProperty().addListener(unused -> repaint());
        setOnMouseMoved(event -> hover(handleAt(event).orElse(-1)));
        setOnMouseExited(event -> hover(-1));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> release());
        setOnKeyPressed(this::key);
    }

    private void hover(int handle) {
        hovered = handle;
        setCursor(handle < 0 ? Cursor.DEFAULT : Cursor.HAND);
        repaint();
    }

    /** {@code inputAt} words the input that lies some share of the way from Min to Max. */
    void show(FixedCurve latest, @Nullable ConsiderationReading latestReading, DoubleFunction<String> inputAt) {
        input = inputAt;
        curve = latest;
        reading = latestReading;
        chosen = Math.max(0, Math.min(chosen, CurveHandle.of(curve).size() - 1));
        repaint();
    }

    /** Returns where an input and a score, each from 0 to 1, lie on the screen. */
    public Point2D toScreen(double share, double score) {
        return localToScreen(CurvePlot.x(plot(), share), CurvePlot.y(plot(), score));
    }

    /** Adds a point in the middle of the widest gap, where it changes nothing until it is moved. */
    void addPoint() {
        double[] xs = DoubleStream.concat(
                        DoubleStream.of(0, 1), curve.points().stream().mapToDouble(point -> point.x()))
                .sorted()
                .toArray();
        int widest = IntStream.range(1, xs.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> xs[i] - xs[i - 1]))
                .orElseThrow();
        double x = (xs[widest - 1] + xs[widest]) / 2;
        addPoint(x, curve.apply(x));
    }

    private void addPoint(double x, double y) {
        chosen = (int) curve.points().stream().filter(point -> point.x() <= x).count();
        change.accept(curve, CurveHandle.withPoint(curve, x, y));
    }

    /** Removes the point that was touched last. */
    void removePoint() {
        if (curve.points().size() > 1) {
            change.accept(curve, CurveHandle.withoutPoint(curve, chosen));
        }
    }

    private Box plot() {
        return new Box(0, 0, getWidth(), getHeight() - CAPTION).grown(-MARGIN);
    }

    private double share(MouseEvent event) {
        return (event.getX() - MARGIN) / plot().width();
    }

    private double score(MouseEvent event) {
        return 1 - (event.getY() - MARGIN) / plot().height();
    }

    private Optional<Integer> handleAt(MouseEvent event) {
        List<CurveHandle> handles = CurveHandle.of(curve);
        ToDoubleFunction<Integer> distance = i -> Math.hypot(
                CurvePlot.x(plot(), handles.get(i).x()) - event.getX(),
                CurvePlot.y(plot(), handles.get(i).y()) - event.getY());
        return IntStream.range(0, handles.size())
                .boxed()
                .min(Comparator.comparingDouble(distance))
                .filter(i -> distance.applyAsDouble(i) <= REACH);
    }

    private void press(MouseEvent event) {
        requestFocus();
        event.consume();
        Optional<Integer> handle = handleAt(event);
        chosen = handle.orElse(chosen);
        if (event.getClickCount() == 2 && curve.shape() == CurveShape.POINTS) {
            handle.ifPresentOrElse(unused -> removePoint(), () -> addPoint(share(event), score(event)));
        } else if (event.getButton() == MouseButton.PRIMARY) {
            held = handle.map(CurveHandle.of(curve)::get).orElse(null);
        }
        repaint();
    }

    private void drag(MouseEvent event) {
        if (held != null && !event.isStillSincePress()) {
            tried = held.movedTo(share(event), score(event));
            trying.accept(Optional.of(tried));
            repaint();
        }
    }

    private void release() {
        if (tried != null && !tried.equals(curve)) {
            change.accept(curve, tried);
        }
        letGo();
    }

    private void letGo() {
        if (tried != null) {
            trying.accept(Optional.empty());
        }
        held = null;
        tried = null;
        repaint();
    }

    private void key(KeyEvent event) {
        List<CurveHandle> handles = CurveHandle.of(curve);
        if (handles.isEmpty() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        double step = event.isShiftDown() ? 10 * NUDGE : NUDGE;
        CurveHandle handle = handles.get(chosen);
        switch (event.getCode()) {
            case ESCAPE -> letGo();
            case SPACE -> chosen = (chosen + 1) % handles.size();
            case DELETE -> removePoint();
            case LEFT -> change.accept(curve, handle.movedTo(handle.x() - step, handle.y()));
            case RIGHT -> change.accept(curve, handle.movedTo(handle.x() + step, handle.y()));
            case UP -> change.accept(curve, handle.movedTo(handle.x(), handle.y() + step));
            case DOWN -> change.accept(curve, handle.movedTo(handle.x(), handle.y() - step));
            default -> {
                return;
            }
        }
        event.consume();
        repaint();
    }

    @Override
    protected void paint(CanvasBrush pen) {
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.fill(well, 6, Tone.CANVAS);
        pen.outline(well.grown(-0.5), 6, isFocused() ? Tone.ACCENT : Tone.BORDER, 1);
        Box plot = plot();
        for (int quarter = 0; quarter <= 4; quarter++) {
            double x = Math.floor(CurvePlot.x(plot, quarter / 4.0)) + 0.5;
            double y = Math.floor(CurvePlot.y(plot, quarter / 4.0)) + 0.5;
            pen.line(x, plot.y(), x, plot.bottom(), Tone.GRID, 1);
            pen.line(plot.x(), y, plot.right(), y, Tone.GRID, 1);
        }
        FixedCurve shown = tried == null ? curve : tried;
        pen.stroke(CurvePlot.line(plot, shown), Tone.NOTE, 2);
        if (reading != null) {
            CurvePlot.dot(pen, plot, reading);
        }
        List<CurveHandle> handles = CurveHandle.of(shown);
        for (int i = 0; i < handles.size(); i++) {
            double x = CurvePlot.x(plot, handles.get(i).x());
            double y = CurvePlot.y(plot, handles.get(i).y());
            if (i == chosen && isFocused()) {
                pen.disc(x, y, 6, Tone.ACCENT);
            }
            pen.ring(x, y, 6, Tone.TEXT, 2);
        }
        int told = held != null || (hovered < 0 && isFocused()) ? chosen : hovered;
        String caption = "Drag a ring to reshape it";
        if (told >= 0 && told < handles.size()) {
            double x = handles.get(told).x();
            caption = CurveHandle.roleOf(shown, told) + ": " + input.apply(x) + " scores "
                    + ShownScores.spell(shown.apply(x));
        }
        pen.centred(
                TextStyle.DETAIL.shorten(caption, plot.width()),
                well.centerX(),
                well.bottom() - CAPTION / 2 - 4,
                TextStyle.DETAIL,
                told < 0 ? Tone.MUTED : Tone.TEXT);
    }
}
