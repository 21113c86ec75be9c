package dev.wits.level;

import dev.wits.program.value.Point;
import java.util.function.UnaryOperator;

/** A shape, and the cost that it gives to the cells under it. */
record Patch(Outline outline, double cost) {
    Patch map(UnaryOperator<Point> transform) {
        return new Patch(outline.map(transform), cost);
    }
}
