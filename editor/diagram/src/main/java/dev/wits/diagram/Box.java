package dev.wits.diagram;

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

    public boolean intersects(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
}
