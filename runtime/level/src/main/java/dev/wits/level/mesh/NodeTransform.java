package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;

/** Where a glTF node puts what it holds: a matrix of four by four, column after column. */
final class NodeTransform {
    static final NodeTransform NONE = new NodeTransform(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    private final double[] cells;

    private NodeTransform(double... cells) {
        this.cells = cells;
    }

    /** Returns a node's matrix, or else its scale, rotation and translation in that order. */
    static NodeTransform of(GltfValue node) throws LevelException {
        if (node.get("matrix").isPresent()) {
            return new NodeTransform(node.get("matrix").numbers(NONE.cells));
        }
        double[] move = node.get("translation").numbers(0, 0, 0);
        double[] scale = node.get("scale").numbers(1, 1, 1);
        double[] cells = rotation(node.get("rotation"));
        for (int axis = 0; axis < 3; axis++) {
            for (int row = 0; row < 3; row++) {
                cells[4 * axis + row] *= scale[axis];
            }
            cells[12 + axis] = move[axis];
        }
        return new NodeTransform(cells);
    }

    private static double[] rotation(GltfValue written) throws LevelException {
        double[] quaternion = written.numbers(0, 0, 0, 1);
        double x = quaternion[0];
        double y = quaternion[1];
        double z = quaternion[2];
        double w = quaternion[3];
        // Dividing by its squared length mends one that was written with few digits.
        double s = 2 / (x * x + y * y + z * z + w * w);
        if (!Double.isFinite(s)) {
            throw written.mustBe("a quaternion of length 1");
        }
        double[] cells = NONE.cells.clone();
        cells[0] -= s * (y * y + z * z);
        cells[1] = s * (x * y + z * w);
        cells[2] = s * (x * z - y * w);
        cells[4] = s * (x * y - z * w);
        cells[5] -= s * (x * x + z * z);
        cells[6] = s * (y * z + x * w);
        cells[8] = s * (x * z + y * w);
        cells[9] = s * (y * z - x * w);
        cells[10] -= s * (x * x + y * y);
        return cells;
    }

    /** Returns what a child's own transform comes to inside this one. */
    NodeTransform around(NodeTransform child) {
        double[] product = new double[16];
        for (int cell = 0; cell < 16; cell++) {
            for (int i = 0; i < 4; i++) {
                product[cell] += at(cell % 4, i) * child.at(i, cell / 4);
            }
        }
        return new NodeTransform(product);
    }

    double[] apply(double x, double y, double z) {
        double[] point = new double[3];
        for (int row = 0; row < 3; row++) {
            point[row] = at(row, 0) * x + at(row, 1) * y + at(row, 2) * z + at(row, 3);
        }
        return point;
    }

    /** Tells whether it turns triangles inside out. */
    boolean mirrors() {
        double determinant = 0;
        for (int i = 0; i < 3; i++) {
            determinant +=
                    at(0, i) * (at(1, (i + 1) % 3) * at(2, (i + 2) % 3) - at(1, (i + 2) % 3) * at(2, (i + 1) % 3));
        }
        return determinant < 0;
    }

    private double at(int row, int column) {
        return cells[4 * column + row];
    }
}
