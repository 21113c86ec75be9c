package dev.wits.world.mesh.solid;

/** The axis of a body, which measures how near to it triangles come. */
final class Upright implements Probe {
    private final double x;
    private final double y;
    private final double low;
    private final double high;

    /** The square of the least distance so far. */
    double nearest;

    /** How much it has been tested against, where a box counts as 1. */
    int tests;

    Upright(double x, double y, double low, double high, double limit) {
        this.x = x;
        this.y = y;
        this.low = low;
        this.high = high;
        this.nearest = limit * limit;
    }

    @Override
    public boolean mayFind(float[] bounds, int at) {
        tests++;
        double dx = Math.max(0, Math.max(bounds[at] - x, x - bounds[at + 3]));
        double dy = Math.max(0, Math.max(bounds[at + 1] - y, y - bounds[at + 4]));
        double dz = Math.max(0, Math.max(bounds[at + 2] - high, low - bounds[at + 5]));
        return dx * dx + dy * dy + dz * dz < nearest;
    }

    @Override
    public void test(float[] vertices, int a, int b, int c) {
        tests += 6;
        measureEdge(vertices, a, b);
        measureEdge(vertices, b, c);
        measureEdge(vertices, c, a);
        measureFace(vertices, a, b, c);
    }

    /** An edge is nearest either to an end of the axis, or where it passes closest as seen from above. */
    private void measureEdge(float[] vertices, int from, int to) {
        double ax = vertices[from] - x;
        double ay = vertices[from + 1] - y;
        double az = vertices[from + 2];
        double dx = (double) vertices[to] - vertices[from];
        double dy = (double) vertices[to + 1] - vertices[from + 1];
        double dz = vertices[to + 2] - az;
        double flat = dx * dx + dy * dy;
        double toward = -(ax * dx + ay * dy);
        for (int aim = 0; aim < 3; aim++) {
            double length = aim == 0 ? flat : flat + dz * dz;
            double ahead = aim == 0 ? toward : toward + ((aim == 1 ? low : high) - az) * dz;
            double share = ahead <= 0 ? 0 : ahead >= length ? 1 : ahead / length;
            double offX = ax + share * dx;
            double offY = ay + share * dy;
            double z = az + share * dz;
            double offZ = z < low ? low - z : z > high ? z - high : 0;
            nearest = Math.min(nearest, offX * offX + offY * offY + offZ * offZ);
        }
    }

    /** The inside of a triangle is nearest to the point of the axis that is nearest to its plane, if to any. */
    private void measureFace(float[] vertices, int a, int b, int c) {
        double abX = (double) vertices[b] - vertices[a];
        double abY = (double) vertices[b + 1] - vertices[a + 1];
        double abZ = (double) vertices[b + 2] - vertices[a + 2];
        double acX = (double) vertices[c] - vertices[a];
        double acY = (double) vertices[c + 1] - vertices[a + 1];
        double acZ = (double) vertices[c + 2] - vertices[a + 2];
        double normalX = abY * acZ - abZ * acY;
        double normalY = abZ * acX - abX * acZ;
        double normalZ = abX * acY - abY * acX;
        double size = normalX * normalX + normalY * normalY + normalZ * normalZ;
        if (size == 0) {
            return;
        }
        double px = x - vertices[a];
        double py = y - vertices[a + 1];
        double crossing = -(px * normalX + py * normalY) * Ray.inverse(normalZ);
        double pz = Math.max(low - vertices[a + 2], Math.min(high - vertices[a + 2], crossing));
        double u = (py * acZ - pz * acY) * normalX + (pz * acX - px * acZ) * normalY + (px * acY - py * acX) * normalZ;
        double v = (abY * pz - abZ * py) * normalX + (abZ * px - abX * pz) * normalY + (abX * py - abY * px) * normalZ;
        if (u >= 0 && v >= 0 && u + v <= size) {
            double off = px * normalX + py * normalY + pz * normalZ;
            nearest = Math.min(nearest, off * off / size);
        }
    }
}
