package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an arrow may meet a state's border, and which of those places it likes best.
 *
 * @param across how many squares right of the middle it would meet the top or the bottom
 * @param down how many squares below the middle it would meet a side
 * @param strict whether it must keep to that half of each side, as the two ends of a loop must
 */
record BorderPorts(Box box, int across, int down, boolean strict) {
    private static final double OFF_CENTRE = 2.5;

    /** Returns what it costs to cross the border at a point, which is infinite where there is no door. */
    double costAt(RoutingGrid.Spot spot, Heading heading) {
        Position at = spot.position();
        boolean isDoor = heading.isLevel()
                ? (at.x() == box.x() || at.x() == box.right()) && at.y() > box.y() && at.y() < box.bottom()
                : (at.y() == box.y() || at.y() == box.bottom()) && at.x() > box.x() && at.x() < box.right();
        int offset = heading.isLevel() ? spot.row - Grid.line(box.centerY()) : spot.column - Grid.line(box.centerX());
        int wanted = heading.isLevel() ? down : across;
        if (!isDoor || (strict && offset * wanted <= 0)) {
            return Double.POSITIVE_INFINITY;
        }
        int half = Grid.squares((heading.isLevel() ? box.height() : box.width()) / 2);
        return OFF_CENTRE * Math.abs(offset - Math.max(1 - half, Math.min(half - 1, wanted))) / half;
    }

    /** Returns the points of the border. */
    List<RoutingGrid.Spot> spotsOn(RoutingGrid terrain) {
        List<RoutingGrid.Spot> spots = new ArrayList<>();
        for (int column = Grid.line(box.x()); column <= Grid.line(box.right()); column++) {
            spots.add(terrain.at(column, Grid.line(box.y())));
            spots.add(terrain.at(column, Grid.line(box.bottom())));
        }
        for (int row = Grid.line(box.y()); row <= Grid.line(box.bottom()); row++) {
            spots.add(terrain.at(Grid.line(box.x()), row));
            spots.add(terrain.at(Grid.line(box.right()), row));
        }
        return spots;
    }

    /** Returns how many squares lie between a point and the border, from outside or from inside. */
    double squaresFrom(RoutingGrid.Spot spot) {
        Position at = spot.position();
        double outX = Math.max(box.x() - at.x(), at.x() - box.right());
        double outY = Math.max(box.y() - at.y(), at.y() - box.bottom());
        return (outX < 0 && outY < 0 ? -Math.max(outX, outY) : Math.max(0, outX) + Math.max(0, outY)) / Grid.PITCH;
    }
}
