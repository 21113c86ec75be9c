package dev.wits.debug.watch;

import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.Shape.Kind;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Up;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects what a game draws, as the protocol's shapes. */
final class ShapeCollector implements Shapes {
    private static final double MARGIN = 2;

    final List<Shape> shapes = new ArrayList<>();

    /** What was drawn through {@link #cached}, by its key. */
    final Map<Object, List<Shape>> parts = new HashMap<>();

    private final Map<Object, List<Shape>> earlierParts;
    private final Up up;
    private final @Nullable Entity followed;
    private final List<WorldBounds.Storey> storeys = new ArrayList<>();
    private final Map<Integer, String> colors = new HashMap<>();
    private @Nullable WorldBounds bounds;
    private @Nullable String layer;
    private Shape.@Nullable Heights heights;
    private @Nullable Long owner;

    /** Takes the {@link #parts} of the picture before. */
    ShapeCollector(Up up, @Nullable Entity followed, Map<Object, List<Shape>> earlierParts) {
        this.followed = followed;
        this.earlierParts = earlierParts;
        this.up = up;
    }

    /** Returns the bounds that the game gave, or else some that hold every shape. */
    WorldBounds view() {
        WorldBounds area = area();
        return new WorldBounds(area.minX(), area.minY(), area.maxX(), area.maxY(), storeys.isEmpty() ? null : storeys);
    }

    private WorldBounds area() {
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
    public void storey(double floor, double top) {
        boolean rises =
                storeys.isEmpty() || top > storeys.get(storeys.size() - 1).top();
        if (rises && Double.isFinite(floor + top) && storeys.size() < WorldBounds.MOST_STOREYS) {
            storeys.add(new WorldBounds.Storey(rounded(floor), rounded(top)));
        }
    }

    @Override
    public void heights(double low, double high) {
        heights = storeys.isEmpty() ? null : span(low, high);
    }

    private static Shape.@Nullable Heights span(double one, double other) {
        Shape.Heights span = new Shape.Heights(rounded(Math.min(one, other)), rounded(Math.max(one, other)));
        return Double.isFinite(span.low() + span.high()) ? span : null;
    }

    @Override
    public void cached(Object key, Consumer<Shapes> drawing) {
        List<Shape> part = earlierParts.get(key);
        if (part == null || shapes.size() + part.size() > WorldDrawing.MOST_SHAPES) {
            int start = shapes.size();
            drawing.accept(this);
            part = List.copyOf(shapes.subList(start, shapes.size()));
        } else {
            shapes.addAll(part);
        }
        parts.put(key, part);
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int color) {
        polygon(new double[] {x, y, x + width, y, x + width, y + height, x, y + height}, color);
    }

    @Override
    public void circle(double x, double y, double radius, int color) {
        add(Kind.CIRCLE, points(x, y), radius, color, true, null);
    }

    @Override
    public void ring(double x, double y, double radius, int color) {
        add(Kind.CIRCLE, points(x, y), radius, color, false, null);
    }

    @Override
    public void polygon(double[] corners, int color) {
        List<Double> points = points(Arrays.copyOf(corners, corners.length / 2 * 2));
        add(Kind.POLYGON, points, 0, color, true, null);
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int color) {
        add(Kind.LINE, points(fromX, fromY, toX, toY), 0, color, false, null);
    }

    @Override
    public void text(double x, double y, String text, int color) {
        add(Kind.TEXT, points(x, y), 0, color, true, Objects.requireNonNull(text));
    }

    @Override
    public void entity(Entity entity, double radius, int color) {
        addBody(entity, radius, color, new Shape.Body(entity.id(), null, null));
    }

    @Override
    public void character(Entity entity, double radius, int color, double health) {
        double facing = entity.body().facing();
        Double share = Double.isNaN(health) ? null : rounded(Math.max(0, Math.min(1, health)));
        addBody(
                entity,
                radius,
                color,
                new Shape.Body(entity.id(), Double.isFinite(facing) ? Math.rint(facing) : 0, share));
    }

    @Override
    public void owner(@Nullable Entity entity) {
        owner = entity == null ? null : entity.id();
    }

    @Override
    public boolean isFollowed(Entity entity) {
        return entity.equals(followed);
    }

    /** The name of an agent is in the list of agents, and so is not sent with every step that it takes. */
    private void addBody(Entity entity, double radius, int color, Shape.Body drawn) {
        Body body = entity.body();
        double height = up.height(body.y(), body.z());
        boolean isAgent = entity.agent() != null;
        add(new Shape(
                Kind.CIRCLE,
                points(body.x(), up.ground(body.y(), body.z())),
                radius,
                hex(color),
                true,
                isAgent ? null : entity.name(),
                isAgent ? entity.id() : null,
                layer,
                storeys.isEmpty() ? null : span(height, height),
                drawn,
                null));
    }

    /** Rounds to thousandths, which makes a frame a third of the size. */
    private static List<Double> points(double... coordinates) {
        Double[] rounded = new Double[coordinates.length];
        Arrays.setAll(rounded, i -> rounded(coordinates[i]));
        return List.of(rounded);
    }

    private static double rounded(double length) {
        return Math.rint(length * 1000) / 1000;
    }

    private void add(Kind kind, List<Double> points, double radius, int color, boolean filled, @Nullable String text) {
        add(new Shape(kind, points, radius, hex(color), filled, text, null, layer, heights, null, owner));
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
