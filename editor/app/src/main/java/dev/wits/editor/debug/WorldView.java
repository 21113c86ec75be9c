package dev.wits.editor.debug;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Face;
import dev.wits.diagram.paint.Ruler;
import dev.wits.diagram.paint.Shade;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Pen;
import dev.wits.editor.canvas.Surface;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.theme.Theme;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Area;
import dev.wits.protocol.message.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The game from above, as its debug shapes draw it. A click on an agent follows it. */
public final class WorldView extends Surface {
    private static final double MARGIN = 4;
    private static final double CLICK_REACH = 22;

    private static final double LABEL_HEIGHT = 13;

    private final Debugger debugger;
    private final Theme theme;
    private final Map<String, Color> colors = new HashMap<>();
    private double scale = 1;
    private Point2D origin = Point2D.ZERO;

    public WorldView(Debugger debugger, Theme theme, LongConsumer follow) {
        super(theme);
        this.debugger = debugger;
        this.theme = theme;
        setId("world");
        setOnMouseClicked(event -> agentAt(event).ifPresent(follow::accept));
        setOnMouseMoved(event -> setCursor(agentAt(event).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        debugger.watch(this::repaint);
    }

    private Optional<Moment> frame() {
        return debugger.game().map(GameState::moment);
    }

    private Stream<Shape> agentShapes() {
        return frame().stream()
                .flatMap(frame -> frame.shapes().stream())
                .filter(shape -> shape.agent() != null && shape.points().size() >= 2);
    }

    /** Returns where an agent is on the screen, if the game draws it. */
    public Optional<Point2D> locate(long agent) {
        return bodyOf(agent).map(shape -> localToScreen(middleOf(shape)));
    }

    private Optional<Shape> bodyOf(long agent) {
        return agentShapes()
                .filter(shape -> Objects.equals(shape.agent(), agent))
                .min(Comparator.comparing(shape -> shape.kind() != Shape.Kind.CIRCLE));
    }

    private Optional<Long> agentAt(MouseEvent event) {
        ToDoubleFunction<Shape> distance = shape -> middleOf(shape).distance(event.getX(), event.getY());
        return agentShapes()
                .filter(shape -> distance.applyAsDouble(shape) <= Math.max(CLICK_REACH, shape.radius() * scale))
                .min(Comparator.comparingDouble(distance))
                .map(Shape::agent);
    }

    private Point2D middleOf(Shape shape) {
        return new Point2D(
                Arrays.stream(along(shape, 0)).average().orElse(0),
                Arrays.stream(along(shape, 1)).average().orElse(0));
    }

    /** Returns a shape's x (axis 0) or y (axis 1) coordinates in pixels. */
    private double[] along(Shape shape, int axis) {
        double offset = axis == 0 ? origin.getX() : origin.getY();
        return IntStream.range(0, shape.points().size() / 2)
                .mapToDouble(i -> offset + scale * shape.points().get(2 * i + axis))
                .toArray();
    }

    @Override
    protected void paint(Pen pen) {
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.fill(well, 8, Tone.CANVAS);
        pen.outline(well.grown(-0.5), 8, Tone.BORDER, 1);
        Moment frame = frame().orElse(null);
        if (frame == null || frame.shapes().isEmpty()) {
            String text = frame == null ? "Starting the game…" : "This game draws no debug shapes.";
            pen.text(text, well.centerX(), well.centerY(), Brush.Align.CENTER, Face.DETAIL, Tone.MUTED);
            return;
        }
        fit(frame.view());
        frame.shapes().forEach(shape -> paint(pen, shape));
        Optional.ofNullable(frame.followed()).flatMap(this::bodyOf).ifPresent(shape -> {
            Point2D middle = middleOf(shape);
            double radius = shape.radius() * scale + 4;
            pen.ring(middle.getX(), middle.getY(), radius, Tone.TEXT, 1.5);
        });
        paintLabels(pen, frame, new Labels(well.grown(-2)));
    }

    /** Where there is not room for all, the followed agent's name wins, and then whatever the game drew on top. */
    private void paintLabels(Pen pen, Moment frame, Labels labels) {
        String followed = debugger.game()
                .flatMap(GameState::followed)
                .map(AgentInfo::name)
                .orElse("");
        List<Shape> texts = new ArrayList<>(frame.shapes());
        texts.removeIf(
                shape -> shape.kind() != Shape.Kind.TEXT || shape.points().size() < 2);
        Collections.reverse(texts);
        texts.sort(Comparator.comparing(shape -> !followed.equals(shape.text())));
        GraphicsContext graphics = pen.graphics();
        for (Shape shape : texts) {
            String text = Objects.toString(shape.text(), "");
            double width = Ruler.BUNDLED.width(text, Face.SMALL) + 6;
            Point2D middle = middleOf(shape);
            labels.place(new Box(middle.getX() - width / 2, middle.getY() - LABEL_HEIGHT / 2, width, LABEL_HEIGHT))
                    .ifPresent(box -> {
                        pen.fill(box, 3, Tone.CANVAS.at(0.7));
                        graphics.setFill(colorOf(shape, pen));
                        graphics.setTextAlign(TextAlignment.CENTER);
                        graphics.setTextBaseline(VPos.CENTER);
                        graphics.setFont(Fonts.of(Face.SMALL));
                        graphics.fillText(text, box.centerX(), box.centerY());
                    });
        }
    }

    private void fit(Area view) {
        double across = (getWidth() - 2 * MARGIN) / Math.max(1e-6, view.maxX() - view.minX());
        double down = (getHeight() - 2 * MARGIN) / Math.max(1e-6, view.maxY() - view.minY());
        scale = Math.max(0, Math.min(across, down));
        origin = new Point2D(
                        getWidth() - scale * (view.minX() + view.maxX()),
                        getHeight() - scale * (view.minY() + view.maxY()))
                .multiply(0.5);
    }

    private void paint(Pen pen, Shape shape) {
        GraphicsContext graphics = pen.graphics();
        double[] xs = along(shape, 0);
        double[] ys = along(shape, 1);
        if (xs.length == 0) {
            return;
        }
        Color color = colorOf(shape, pen);
        graphics.setFill(color);
        graphics.setStroke(color);
        graphics.setLineWidth(1.5);
        double radius = shape.radius() * scale;
        switch (shape.kind()) {
            case CIRCLE -> {
                if (shape.filled()) {
                    graphics.fillOval(xs[0] - radius, ys[0] - radius, 2 * radius, 2 * radius);
                } else {
                    graphics.strokeOval(xs[0] - radius, ys[0] - radius, 2 * radius, 2 * radius);
                }
            }
            case POLYGON -> {
                if (shape.filled()) {
                    graphics.fillPolygon(snapped(xs), snapped(ys), xs.length);
                } else {
                    graphics.strokePolygon(xs, ys, xs.length);
                }
            }
            case LINE -> graphics.strokePolyline(xs, ys, xs.length);
            case TEXT -> {
                // Labels go on top of everything, once it is known where they fit.
            }
        }
    }

    /** Puts the sides of an upright rectangle on whole pixels, so that walls which touch show no seam. */
    private static double[] snapped(double[] coordinates) {
        return Arrays.stream(coordinates).distinct().count() == 2
                ? Arrays.stream(coordinates).map(Math::rint).toArray()
                : coordinates;
    }

    private Color colorOf(Shape shape, Pen pen) {
        if (colors.size() > 1000) {
            colors.clear();
        }
        String hex = shape.color();
        if (hex == null || !(colors.containsKey(hex) || hex.matches("#\\p{XDigit}{8}"))) {
            return pen.color(Tone.MUTED);
        }
        Color color = colors.computeIfAbsent(hex, Color::web);
        return theme.shade().get() == Shade.DARK ? color : onLight(color);
    }

    /** Games draw for a dark ground. This turns a colour's lightness over, and keeps its hue. */
    private static Color onLight(Color color) {
        DoubleSummaryStatistics channels = DoubleStream.of(color.getRed(), color.getGreen(), color.getBlue())
                .summaryStatistics();
        double shift = 1 - channels.getMax() - channels.getMin();
        DoubleUnaryOperator turn = channel -> Math.max(0, Math.min(1, channel + shift));
        return new Color(
                turn.applyAsDouble(color.getRed()),
                turn.applyAsDouble(color.getGreen()),
                turn.applyAsDouble(color.getBlue()),
                color.getOpacity());
    }
}
