package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Box;

/**
 * The line from a parent to a child: a curve to one in a row, and a drop with a corner to one in a column.
 *
 * @param landingY the height at which a curve has arrived over its child, clear of the guards in that row
 */
public record Edge(NodeCard parent, NodeCard child, double landingY) {
    /** How far in from its parent's left side the line to a listed child runs. */
    private static final double RAIL = 12;

    public double startX() {
        return child.listed() ? parent.box().x() + RAIL : parent.box().centerX();
    }

    public double startY() {
        return parent.frame().bottom();
    }

    public double endX() {
        return child.listed() ? child.box().x() : child.box().centerX();
    }

    public double endY() {
        return child.listed() ? child.box().centerY() : child.box().y();
    }

    public Box bounds() {
        return parent.box().union(child.box());
    }
}
