package dev.wits.sandbox.view;

import dev.wits.runtime.Shapes;
import dev.wits.sandbox.game.Axes;
import dev.wits.world.body.Spot;

/** Draws at the arena's spots, each in its storey and in the project's unit. */
record ArenaShapes(Shapes shapes, Axes axes) {
    void circle(Spot centre, double radius, int color) {
        between(centre, centre).circle(axes.units(centre.x()), axes.units(centre.y()), axes.units(radius), color);
    }

    void line(Spot from, Spot to, int color) {
        between(from, to)
                .line(axes.units(from.x()), axes.units(from.y()), axes.units(to.x()), axes.units(to.y()), color);
    }

    private Shapes between(Spot one, Spot other) {
        shapes.heights(axes.units(one.z()), axes.units(other.z()));
        return shapes;
    }
}
