package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import java.util.List;

/** Draws between spots. */
record SpotShapes(Shapes shapes) {
    /** The most that an arrow's head measures, in metres. */
    private static final double HEAD = 0.4;

    SpotShapes layer(String name) {
        shapes.layer(name);
        return this;
    }

    void line(Spot from, Spot to, int color) {
        shapes.line(from.x(), from.y(), to.x(), to.y(), color);
    }

    void lines(List<Spot> points, int color) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), color);
        }
    }

    void arrow(Spot from, Spot to, int color) {
        double head = Math.min(HEAD, from.distanceTo(to) / 3);
        line(from, to, color);
        line(to, to.ahead(to.headingTo(from) + 25, head), color);
        line(to, to.ahead(to.headingTo(from) - 25, head), color);
    }

    void ring(Spot centre, double radius, int color) {
        shapes.ring(centre.x(), centre.y(), radius, color);
    }

    void dot(Spot centre, double radius, int color) {
        shapes.circle(centre.x(), centre.y(), radius, color);
    }

    /** Writes a label so many metres above a place. */
    void label(Spot place, double rise, String text, int color) {
        shapes.text(place.x(), place.y() - rise, text, color);
    }

    void fill(CellRectangle block, int color) {
        shapes.rectangle(block.x() - 0.5, block.y() - 0.5, block.width(), block.height(), color);
    }
}
