package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.TrackedBody;
import java.util.List;

/** Draws between spots. */
record SpotShapes(Shapes shapes) {
    /** The most that an arrow's head measures, in metres. */
    private static final double HEAD = 0.4;

    SpotShapes layer(String name) {
        shapes.layer(name);
        return this;
    }

    /** Draws what shows only while a body is followed. */
    void of(TrackedBody owner, Runnable drawing) {
        shapes.owner(owner.entity());
        drawing.run();
        shapes.owner(null);
    }

    /** Puts what is drawn next in the storey of a place. */
    SpotShapes at(Spot place) {
        shapes.heights(place.z(), place.z());
        return this;
    }

    void line(Spot from, Spot to, int color) {
        shapes.heights(from.z(), to.z());
        shapes.line(from.x(), from.y(), to.x(), to.y(), color);
    }

    void lines(List<Spot> points, int color) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), color);
        }
    }

    void arrow(Spot from, Spot to, int color) {
        double head = Math.min(HEAD, from.groundDistanceTo(to) / 3);
        line(from, to, color);
        for (int side = 1; side >= -1; side -= 2) {
            Spot barb = to.ahead(to.headingTo(from) + side * 25, head);
            shapes.line(to.x(), to.y(), barb.x(), barb.y(), color);
        }
    }

    void ring(Spot centre, double radius, int color) {
        at(centre).shapes.ring(centre.x(), centre.y(), radius, color);
    }

    void dot(Spot centre, double radius, int color) {
        at(centre).shapes.circle(centre.x(), centre.y(), radius, color);
    }

    /** Writes a label so many metres above a place. */
    void label(Spot place, double rise, String text, int color) {
        at(place).shapes.text(place.x(), place.y() - rise, text, color);
    }

    void fill(CellRectangle block, int color) {
        shapes.rectangle(block.x() - 0.5, block.y() - 0.5, block.width(), block.height(), color);
    }
}
