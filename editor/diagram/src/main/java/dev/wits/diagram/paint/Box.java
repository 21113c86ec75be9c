package dev.wits.diagram.paint;

/** A rectangle in a diagram's own units, which are pixels at full size. Y grows downwards. */
public record Box(double x, double y, double width, double height) {
    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centerX() {
        return x + width / 2;
    }

    public double centerY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return distanceTo(pointX, pointY) == 0;
    }

    public double distanceTo(double pointX, double pointY) {
        return Math.hypot(
                Math.max(0, Math.max(x - pointX, pointX - right())),
                Math.max(0, Math.max(y - pointY, pointY - bottom())));
    }

    /** Returns whether all of another box lies inside it. */
    public boolean holds(Box other) {
        return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
    }

    public boolean intersects(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /** Returns the part that it shares with a box that it intersects. */
    public Box overlap(Box other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    public Box moved(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }

    /** Returns the box that has two points as opposite corners. */
    public static Box between(double x1, double y1, double x2, double y2) {
        return new Box(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
    }

    /** Returns the square that reaches so far from a point. */
    public static Box around(double x, double y, double reach) {
        return new Box(x, y, 0, 0).grown(reach);
    }

    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
}
