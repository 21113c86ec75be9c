package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import javafx.geometry.Point2D;

/**
 * How the world's metres lie on a view's pixels.
 *
 * @param scale pixels to a metre
 * @param middle the place in the middle of the view, in metres
 */
record WorldProjection(double width, double height, double scale, Point2D middle) {
    private static final double MARGIN = 4;
    private static final double LEAST_SIZE = 1e-6;

    static WorldProjection fitting(WorldBounds area, double width, double height) {
        double across = Math.max(1, width - 2 * MARGIN) / Math.max(LEAST_SIZE, area.maxX() - area.minX());
        double down = Math.max(1, height - 2 * MARGIN) / Math.max(LEAST_SIZE, area.maxY() - area.minY());
        Point2D middle = new Point2D(area.minX() + area.maxX(), area.minY() + area.maxY()).multiply(0.5);
        return new WorldProjection(width, height, Math.min(across, down), middle);
    }

    double x(double metres) {
        return width / 2 + (metres - middle.getX()) * scale;
    }

    double y(double metres) {
        return height / 2 + (metres - middle.getY()) * scale;
    }

    Point2D at(Decision.Candidate candidate) {
        return new Point2D(x(candidate.x()), y(candidate.y()));
    }

    /** Returns the middle of a shape that has a point. */
    Point2D at(Shape shape) {
        int count = shape.points().size() / 2;
        double sumX = 0;
        double sumY = 0;
        for (int i = 0; i < count; i++) {
            sumX += shape.points().get(2 * i);
            sumY += shape.points().get(2 * i + 1);
        }
        return new Point2D(x(sumX / count), y(sumY / count));
    }

    /** Returns the place under a pixel. */
    Point2D groundAt(Point2D pixel) {
        return middle.add(pixel.subtract(width / 2, height / 2).multiply(1 / scale));
    }

    Box room() {
        return new Box(0, 0, width, height);
    }

    WorldProjection resized(double newWidth, double newHeight) {
        return new WorldProjection(newWidth, newHeight, scale, middle);
    }

    WorldProjection panned(Point2D pixels) {
        return new WorldProjection(width, height, scale, middle.subtract(pixels.multiply(1 / scale)));
    }

    /** Changes the scale, and keeps what is under a pixel there. */
    WorldProjection zoomed(double newScale, Point2D pixel) {
        Point2D offset = pixel.subtract(width / 2, height / 2);
        return new WorldProjection(width, height, newScale, middle.add(offset.multiply(1 / scale - 1 / newScale)));
    }
}
