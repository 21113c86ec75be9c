package dev.wits.debug.watch;

import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.Shape.Kind;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects what a game draws, as the protocol's shapes. */
final class ShapeCollector implements Shapes {
    private static final double MARGIN = 2;

    final List<Shape> shapes = new ArrayList<>();
    private final Map<Integer, String> colors = new HashMap<>();
    private @Nullable WorldBounds bounds;
    private @Nullable String layer;

    /** Returns the bounds that the game gave, or else some that hold every shape. */
    WorldBounds view() {
        if (bounds != null) {
            return bounds;
        }
        if (shapes.isEmpty()) {
            return new WorldBounds(-MARGIN, -MARGIN, MARGIN, MARGIN);
        }
        DoubleSummaryStatistics xs = extent(0);
        DoubleSummaryStatistics ys = extent(1);
        return new WorldBounds(xs.getMin() - MARGIN, ys.getMin() - MARGIN, xs.getMax() + MARGIN, ys.getMax() + MARGIN);
    }

    private DoubleSummaryStatistics extent(int axis) {
        DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
        for (Shape shape : shapes) {
            for (int i = axis; i < shape.points().size(); i += 2) {
                extent.accept(shape.points().get(i) - shape.radius());
                extent.accept(shape.points().get(i) + shape.radius());
            }
        }
        return extent;
    }

    @Override
    public void bounds(double x, double y, double width, double height) {
        if (Double.isFinite(x + width) && Double.isFinite(y + height) && width > 0 && height > 0) {
            bounds = new WorldBounds(x, y, x + width, y + height);
        }
    }

    @Override
    public void layer(String name) {
        layer = name.isEmpty() ? null : name;
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int color) {
        polygon(new double[] {x, y, x + width, y, x + width, y + height, x, y + height}, color);
    }

    @Override
    public void circle(double x, double y, double radius, int color) {
        add(new Shape(Kind.CIRCLE, points(x, y), radius, hex(color), true, null, null, layer));
    }

    @Override
    public void ring(double x, double y, double radius, int color) {
        add(new Shape(Kind.CIRCLE, points(x, y), radius, hex(color), false, null, null, layer));
    }

    @Override
    public void polygon(double[] corners, int color) {
        List<Double> points = points(Arrays.copyOf(corners, corners.length / 2 * 2));
        add(new Shape(Kind.POLYGON, points, 0, hex(color), true, null, null, layer));
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int color) {
        add(new Shape(Kind.LINE, points(fromX, fromY, toX, toY), 0, hex(color), false, null, null, layer));
    }

    @Override
    public void text(double x, double y, String text, int color) {
        add(new Shape(Kind.TEXT, points(x, y), 0, hex(color), true, Objects.requireNonNull(text), null, layer));
    }

    @Override
    public void entity(Entity entity, double radius, int color) {
        List<Double> centre = points(entity.body().x(), entity.body().y());
        Long agent = entity.agent() == null ? null : entity.id();
        add(new Shape(Kind.CIRCLE, centre, radius, hex(color), true, null, agent, layer));
    }

    /** Rounds to thousandths, which makes a frame a third of the size. */
    private static List<Double> points(double... coordinates) {
        Double[] rounded = new Double[coordinates.length];
        Arrays.setAll(rounded, i -> Math.rint(coordinates[i] * 1000) / 1000);
        return List.of(rounded);
    }

    /** JSON has no numbers that are not finite. */
    private void add(Shape shape) {
        boolean finite = Double.isFinite(shape.radius());
        for (double coordinate : shape.points()) {
            finite &= Double.isFinite(coordinate);
        }
        if (finite && shapes.size() < WorldDrawing.MOST_SHAPES) {
            shapes.add(shape);
        }
    }

    private String hex(int argb) {
        return colors.computeIfAbsent(
                argb, unused -> "#" + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, Byte.SIZE)));
    }
}
