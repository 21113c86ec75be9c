package dev.wits.level.tiled.shape;

/** A rectangle of cells. Its right column and bottom row are the first that lie outside it. */
public record CellBox(int left, int top, int right, int bottom) {
    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean contains(long x, long y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    public CellBox union(CellBox other) {
        return new CellBox(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public CellBox moved(int x, int y) {
        return new CellBox(left + x, top + y, right + x, bottom + y);
    }
}
