package dev.wits.level;

/** A rectangle of cells. Its right column and bottom row are the first that lie outside it. */
record CellBox(int left, int top, int right, int bottom) {
    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    boolean contains(long x, long y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    CellBox union(CellBox other) {
        return new CellBox(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    CellBox moved(int x, int y) {
        return new CellBox(left + x, top + y, right + x, bottom + y);
    }
}
