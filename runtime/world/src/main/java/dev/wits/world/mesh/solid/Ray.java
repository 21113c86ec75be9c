package dev.wits.world.mesh.solid;

/** A line that is being cast. It is used again and again, so that sight allocates nothing. */
final class Ray implements Probe {
    /** A triangle within this share of either end is what the ray starts or ends on, and does not stop it. */
    private static final double TOUCH = 1e-6;

    /** Triangles are widened by this share, so that nothing slips between two that share an edge. */
    private static final double SEAM = 1e-9;

    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    double perX;
    double perY;
    double perZ;
    double west;
    double east;
    double south;
    double north;

    /** The share of it that is clear so far. */
    double reach;

    /** Whether any hit will do, rather than the first. */
    boolean anyHit;

    /** How many boxes and triangles it has been tested against. */
    long tests;

    void aim(double x1, double y1, double z1, double x2, double y2, double z2) {
        x = x1;
        y = y1;
        z = z1;
        dx = x2 - x1;
        dy = y2 - y1;
        dz = z2 - z1;
        perX = inverse(dx);
        perY = inverse(dy);
        perZ = inverse(dz);
        west = Math.min(x1, x2);
        east = Math.max(x1, x2);
        south = Math.min(y1, y2);
        north = Math.max(y1, y2);
        reach = 1;
    }

    /** It stays finite, since zero times infinity would be no number. */
    static double inverse(double step) {
        return Math.abs(step) < 1e-30 ? 1e30 : 1 / step;
    }

    @Override
    public boolean mayFind(float[] bounds, int at) {
        return !(anyHit && reach < 1) && meets(bounds, at);
    }

    private boolean meets(float[] bounds, int at) {
        tests++;
        double enter = (bounds[perX < 0 ? at + 3 : at] - x) * perX;
        double leave = (bounds[perX < 0 ? at : at + 3] - x) * perX;
        double enterY = (bounds[perY < 0 ? at + 4 : at + 1] - y) * perY;
        double leaveY = (bounds[perY < 0 ? at + 1 : at + 4] - y) * perY;
        if (enter > leaveY || enterY > leave) {
            return false;
        }
        enter = enterY > enter ? enterY : enter;
        leave = leaveY < leave ? leaveY : leave;
        double enterZ = (bounds[perZ < 0 ? at + 5 : at + 2] - z) * perZ;
        double leaveZ = (bounds[perZ < 0 ? at + 2 : at + 5] - z) * perZ;
        return enter <= leaveZ && enterZ <= leave && leave >= 0 && leaveZ >= 0 && enter <= reach && enterZ <= reach;
    }

    /** Shortens it to where it meets either side of a triangle, by the method of Möller and Trumbore. */
    @Override
    public void test(float[] vertices, int a, int b, int c) {
        tests++;
        double abX = (double) vertices[b] - vertices[a];
        double abY = (double) vertices[b + 1] - vertices[a + 1];
        double abZ = (double) vertices[b + 2] - vertices[a + 2];
        double acX = (double) vertices[c] - vertices[a];
        double acY = (double) vertices[c + 1] - vertices[a + 1];
        double acZ = (double) vertices[c + 2] - vertices[a + 2];
        double pX = dy * acZ - dz * acY;
        double pY = dz * acX - dx * acZ;
        double pZ = dx * acY - dy * acX;
        double determinant = abX * pX + abY * pY + abZ * pZ;
        if (determinant == 0) {
            return;
        }
        double fromX = x - vertices[a];
        double fromY = y - vertices[a + 1];
        double fromZ = z - vertices[a + 2];
        double u = (fromX * pX + fromY * pY + fromZ * pZ) / determinant;
        if (u < -SEAM || u > 1 + SEAM) {
            return;
        }
        double qX = fromY * abZ - fromZ * abY;
        double qY = fromZ * abX - fromX * abZ;
        double qZ = fromX * abY - fromY * abX;
        double v = (dx * qX + dy * qY + dz * qZ) / determinant;
        double share = (acX * qX + acY * qY + acZ * qZ) / determinant;
        if (v >= -SEAM && u + v <= 1 + SEAM && share > TOUCH && share < 1 - TOUCH && share < reach) {
            reach = share;
        }
    }
}
