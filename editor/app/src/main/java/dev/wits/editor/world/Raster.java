package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Tone;
import dev.wits.protocol.message.Shape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a game's shapes into pixels. It uses Java 2D because that works on any thread, while a crowd on a JavaFX canvas
 * holds the whole window up. One thread may use it at a time.
 */
final class Raster {
    /** With more shapes than this in view, smooth edges take long and cannot be seen. */
    private static final int MOST_SMOOTHED = 3000;

    private static final int MOST_COLORS = 1000;
    private static final Stroke LEVEL_STROKE = new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
    private static final Stroke STROKE = new BasicStroke(1.5f);
    private static final Stroke DASHES =
            new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {5, 4}, 0);

    private final Map<String, Color> colors = new HashMap<>();
    private ColorTheme shade = ColorTheme.DARK;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE);

    private @Nullable LevelPicture keptLevel;
    private int[] levelPixels = new int[0];

    /** The floors and walls that a picture starts with. They are many and seldom change, so their pixels are kept. */
    private record LevelPicture(List<Shape> shapes, WorldProjection projection, double density, ColorTheme shade) {}

    /** Premultiplied ARGB, row by row. They hold until the next painting. */
    record Pixels(int width, int height, IntBuffer values) {}

    /** Characters are painted over all other shapes, and over each other's health bars. */
    Pixels paint(WorldFrame.Order order, List<DrawnBody> bodies) {
        List<Shape> shapes = order.shapes();
        WorldProjection projection = order.projection();
        double density = order.density();
        if (order.shade() != shade || colors.size() > MOST_COLORS) {
            shade = order.shade();
            colors.clear();
        }
        int width = (int) Math.ceil(projection.width() * density);
        int height = (int) Math.ceil(projection.height() * density);
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        }
        int[] values = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        int levelEnd = (int) shapes.stream()
                .takeWhile(shape -> Shape.LEVEL.equals(shape.layer()))
                .count();
        LevelPicture level = new LevelPicture(shapes.subList(0, levelEnd), projection, density, shade);
        if (level.equals(keptLevel)) {
            System.arraycopy(levelPixels, 0, values, 0, values.length);
        } else {
            Arrays.fill(values, 0);
            draw(level.shapes(), order, true);
            keptLevel = levelEnd == 0 ? null : level;
            levelPixels = levelEnd == 0 ? new int[0] : values.clone();
        }
        draw(shapes.subList(levelEnd, shapes.size()), order, false);
        drawCharacters(bodies, order);
        return new Pixels(width, height, IntBuffer.wrap(values));
    }

    private void draw(List<Shape> shapes, WorldFrame.Order order, boolean isLevel) {
        WorldProjection projection = order.projection();
        List<Shape> seen =
                shapes.stream().filter(shape -> isSeen(shape, projection)).toList();
        Graphics2D graphics = graphicsFor(order, isLevel || seen.size() <= MOST_SMOOTHED);
        Stroke usual = isLevel ? LEVEL_STROKE : seen.size() <= MOST_SMOOTHED ? STROKE : graphics.getStroke();
        for (Shape shape : seen) {
            boolean isAnothers = shape.owner() != null && !order.cast().isFollowed(shape.owner());
            graphics.setColor(isAnothers ? paler(colorOf(shape)) : colorOf(shape));
            graphics.setStroke(Shape.PATHS.equals(shape.layer()) && shape.owner() != null ? DASHES : usual);
            java.awt.Shape outline =
                    shape.kind() == Shape.Kind.CIRCLE ? circle(shape, projection) : path(shape, projection);
            boolean filled = shape.filled() && shape.kind() != Shape.Kind.LINE;
            if (filled) {
                graphics.fill(outline);
            }
            // Without its outline, the ground would show between two smoothed triangles of a floor.
            if (!filled || isLevel) {
                graphics.draw(outline);
            }
        }
        graphics.dispose();
    }

    private void drawCharacters(List<DrawnBody> bodies, WorldFrame.Order order) {
        Graphics2D graphics = graphicsFor(order, bodies.size() <= MOST_SMOOTHED);
        CharacterPainter painter = new CharacterPainter(graphics, shade);
        bodies.forEach(painter::paintHealth);
        bodies.stream()
                .filter(body -> DrawnBody.isCharacter(body.shape()))
                .forEach(body -> painter.paint(body, colorOf(body.shape())));

        graphics.dispose();
    }

    private Graphics2D graphicsFor(WorldFrame.Order order, boolean smooth) {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(order.density(), order.density());
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (smooth) {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        }
        return graphics;
    }

    /** With everyone's senses on show, the followed agent's must still stand out. */
    private static Color paler(Color color) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha() / 2);
    }

    private static boolean isSeen(Shape shape, WorldProjection projection) {
        if (shape.kind() == Shape.Kind.TEXT
                || DrawnBody.isCharacter(shape)
                || shape.points().size() < 2) {
            return false;
        }
        return boundsOf(shape, projection)
                .grown(shape.radius() * projection.scale() + 2)
                .intersects(projection.room());
    }

    private static Box boundsOf(Shape shape, WorldProjection projection) {
        List<Double> points = shape.points();
        double minX = points.get(0);
        double minY = points.get(1);
        double maxX = minX;
        double maxY = minY;
        for (int i = 2; i + 1 < points.size(); i += 2) {
            minX = Math.min(minX, points.get(i));
            maxX = Math.max(maxX, points.get(i));
            minY = Math.min(minY, points.get(i + 1));
            maxY = Math.max(maxY, points.get(i + 1));
        }
        return Box.between(projection.x(minX), projection.y(minY), projection.x(maxX), projection.y(maxY));
    }

    /** However far away it is, it stays a dot. */
    private static java.awt.Shape circle(Shape shape, WorldProjection projection) {
        double x = projection.x(shape.points().get(0));
        double y = projection.y(shape.points().get(1));
        double radius = shape.radius() * projection.scale();
        return radius <= 1
                ? new Rectangle2D.Double(x - 1, y - 1, 2, 2)
                : new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static java.awt.Shape path(Shape shape, WorldProjection projection) {
        List<Double> points = shape.points();
        if (shape.kind() == Shape.Kind.POLYGON && shape.filled() && isUpright(points)) {
            // On whole pixels, so that walls which touch show no seam.
            Box box = boundsOf(shape, projection);
            double left = Math.rint(box.x());
            double top = Math.rint(box.y());
            return new Rectangle2D.Double(
                    left, top, Math.max(1, Math.rint(box.right()) - left), Math.max(1, Math.rint(box.bottom()) - top));
        }
        Path2D path = new Path2D.Double();
        path.moveTo(projection.x(points.get(0)), projection.y(points.get(1)));
        for (int i = 2; i + 1 < points.size(); i += 2) {
            path.lineTo(projection.x(points.get(i)), projection.y(points.get(i + 1)));
        }
        if (shape.kind() == Shape.Kind.POLYGON) {
            path.closePath();
        }
        return path;
    }

    /** Returns whether they are four corners, with each side along an axis. */
    private static boolean isUpright(List<Double> points) {
        return points.size() == 8
                && IntStream.of(0, 2, 4, 6)
                        .allMatch(i -> points.get(i).equals(points.get((i + 2) % 8))
                                || points.get(i + 1).equals(points.get((i + 3) % 8)));
    }

    /** Returns a shape's colour in the shade of the latest painting. */
    Color colorOf(Shape shape) {
        return colors.computeIfAbsent(Objects.toString(shape.color()), hex -> {
            if (!hex.matches("#\\p{XDigit}{8}")) {
                return new Color(Tone.MUTED.rgb(shade));
            }
            Color color = new Color(Integer.rotateRight(Integer.parseUnsignedInt(hex.substring(1), 16), 8), true);
            return shade == ColorTheme.DARK ? color : onLight(color);
        });
    }

    /** Games draw for a dark ground. This turns a colour's lightness over, and keeps its hue. */
    private static Color onLight(Color color) {
        int red = color.getRed();
        int green = color.getGreen();
        int blue = color.getBlue();
        int shift = 255 - Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        return new Color(red + shift, green + shift, blue + shift, color.getAlpha());
    }
}
