package dev.wits.diagram.machine;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What stands on each point of the grid: states to begin with, and then the arrows and labels routed so far. */
final class RoutingGrid {
    private static final double COVERED_ARROW = 30;
    private static final double TOUCHED_LABEL = 12;

    private final LayoutState machine;
    private final Map<LayoutState, StateBox> boxes = new HashMap<>();
    /** Outer before inner, each with the points next to it. */
    private final BoxIndex<LayoutState> states = new BoxIndex<>();

    private final Map<Long, Spot> spots = new HashMap<>();

    /** One point of the grid. */
    static final class Spot {
        final int column;
        final int row;

        /** The innermost state that it is in or on, or else the machine. */
        final LayoutState owner;

        boolean onBorder;
        boolean inHeading;

        /** Whether a label, a dot or a heading's text stands on it. */
        boolean written;

        /** Whether it is next to a border or a label. */
        boolean tight;

        /** Whether it is under a label or on its rim. */
        boolean besideLabel;

        boolean arrowAcross;
        boolean arrowDown;

        private final @Nullable Spot[] neighbours = new Spot[Heading.ALL.size()];

        private Spot(int column, int row, LayoutState owner) {
            this.column = column;
            this.row = row;
            this.owner = owner;
        }

        Position position() {
            return new Position((double) column * Grid.PITCH, (double) row * Grid.PITCH);
        }
    }

    /** How many squares a label reaches to each side of its middle. */
    record Footprint(int across, int down) {
        static Footprint of(double width, double height) {
            return new Footprint(Grid.squares(width / 2), Grid.squares(height / 2));
        }
    }

    RoutingGrid(LayoutState machine) {
        this.machine = machine;
        machine.inside().forEach(state -> {
            boxes.put(state, state.drawn());
            states.add(boxOf(state).grown(Grid.PITCH), state);
        });
    }

    StateBox drawn(LayoutState state) {
        return requireNonNull(boxes.get(state));
    }

    Box boxOf(LayoutState state) {
        return drawn(state).box();
    }

    /** Returns how far apart the two states of a link are, across and down together. */
    double lengthOf(UnroutedArrow link) {
        Box from = boxOf(link.source());
        Box to = boxOf(link.targets().get(0));
        Box both = from.union(to);
        return Math.max(0, both.width() - from.width() - to.width())
                + Math.max(0, both.height() - from.height() - to.height());
    }

    /** Returns a point if it will do, and else the nearest that will in a straight line from it. */
    Spot nearest(Position wanted, Predicate<Spot> willDo) {
        for (int away = 0; ; away++) {
            for (Heading heading : Heading.ALL) {
                Spot spot =
                        at(Grid.line(wanted.x()) + away * heading.across, Grid.line(wanted.y()) + away * heading.down);
                if (willDo.test(spot)) {
                    return spot;
                }
            }
        }
    }

    Spot at(int column, int row) {
        return spots.computeIfAbsent(column * 1_000_003L + row, unused -> survey(column, row));
    }

    /** Returns the point one square on. Searches spend most of their time here, so each point remembers. */
    Spot next(Spot spot, Heading heading) {
        Spot next = spot.neighbours[heading.index];
        if (next == null) {
            next = at(spot.column + heading.across, spot.row + heading.down);
            spot.neighbours[heading.index] = next;
        }
        return next;
    }

    private Spot survey(int column, int row) {
        double x = (double) column * Grid.PITCH;
        double y = (double) row * Grid.PITCH;
        LayoutState owner = machine;
        boolean besideOne = false;
        for (LayoutState near : states.near(x, y)) {
            if (isWithin(boxOf(near), x, y, 0)) {
                owner = near;
            } else {
                besideOne |= isWithin(boxOf(near), x, y, Grid.PITCH);
            }
        }
        Spot spot = new Spot(column, row, owner);
        spot.tight = besideOne;
        StateBox state = boxes.get(spot.owner);
        if (state != null) {
            spot.onBorder = !isWithin(state.box(), x, y, -1);
            spot.tight |= !isWithin(state.box(), x, y, -Grid.PITCH - 1);
            spot.inHeading = isWithin(state.top(), x, y, 0);
            spot.written = spot.inHeading
                    && (x < state.card().right() || y > state.card().bottom());
        }
        return spot;
    }

    private static boolean isWithin(Box box, double x, double y, double margin) {
        return x >= box.x() - margin
                && x <= box.right() + margin
                && y >= box.y() - margin
                && y <= box.bottom() + margin;
    }

    /** Returns how bad a place is for a label: infinitely so on a state or another label, and somewhat over an arrow or against a label. */
    double costOfLabel(Spot middle, Footprint label) {
        double cost = 0;
        Spot first = at(middle.column - label.across(), middle.row - label.down());
        for (int down = -label.down(); down <= label.down(); down++, first = next(first, Heading.DOWN)) {
            Spot spot = first;
            for (int across = -label.across(); across <= label.across(); across++, spot = next(spot, Heading.RIGHT)) {
                if (spot.onBorder || spot.inHeading || spot.written) {
                    return Double.POSITIVE_INFINITY;
                }
                if (spot.besideLabel) {
                    cost = Math.max(cost, TOUCHED_LABEL);
                }
                if (spot.arrowAcross || spot.arrowDown) {
                    cost = Math.max(cost, isRim(label, across, down) ? COVERED_ARROW / 10 : COVERED_ARROW);
                }
            }
        }
        return cost;
    }

    /** The rim stays free, so that two labels may share it and stand close where room is short. */
    void addLabel(Spot middle, Footprint label) {
        for (int down = -label.down(); down <= label.down(); down++) {
            for (int across = -label.across(); across <= label.across(); across++) {
                Spot spot = at(middle.column + across, middle.row + down);
                spot.tight = true;
                spot.besideLabel = true;
                spot.written |= !isRim(label, across, down);
            }
        }
    }

    private static boolean isRim(Footprint label, int across, int down) {
        return Math.abs(across) == label.across() || Math.abs(down) == label.down();
    }

    void addArrow(List<Spot> path) {
        for (int i = 1; i < path.size(); i++) {
            boolean across = path.get(i).row == path.get(i - 1).row;
            for (Spot spot : path.subList(i - 1, i + 1)) {
                spot.arrowAcross |= across;
                spot.arrowDown |= !across;
            }
        }
    }
}
