package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives every state its size and its place, from the innermost outwards. A state's outline follows from where the states
 * inside it stand, however they came there, so writing down the automatic places changes nothing on the diagram.
 */
record StatePlacer(Map<String, Position> byHand, List<UnroutedArrow> links) {
    static final double PADDING = 24;
    static final double DOT_ROOM = 36;

    private static final double TALL = 72;

    /** The gap around a state that has no place yet, which leaves room for a label. */
    private static final double NEWCOMER_GAP = 120;

    /** Routing takes time for every square that it crosses, so places beyond this are drawn at it. */
    private static final double FARTHEST = 30_000;

    void place(LayoutState owner) {
        double width = Grid.even(StateBox.widthFor(owner.kind, owner.caption));
        if (owner.children.isEmpty()) {
            boolean threeLines =
                    !owner.caption.detail().isEmpty() && !owner.caption.extras().isEmpty();
            owner.shape = new Box(
                    0, 0, Math.max(width, StateBox.SMALLEST.width()), threeLines ? TALL : StateBox.SMALLEST.height());
            return;
        }
        owner.children.forEach(this::place);
        SiblingStates siblings = new SiblingStates(owner, links);
        if (owner.children.stream().allMatch(state -> writtenPlaceOf(state).isEmpty())) {
            LayeredLayout.arrange(siblings);
            separate(siblings.states);
            Box corner = outlineOf(siblings, width);
            siblings.states.forEach(state -> state.moveTo(state.placed().moved(-corner.x(), -corner.y())));
        } else {
            placeByHand(siblings.states);
        }
        owner.shape = outlineOf(siblings, width);
    }

    private static Box outlineOf(SiblingStates siblings, double headingWidth) {
        Box body = siblings.bounds().grown(PADDING);
        return new Box(
                body.x(),
                body.y() - StateBox.HEADING,
                Math.max(body.width(), headingWidth),
                body.height() + StateBox.HEADING);
    }

    /** A state that was given an id after it was placed is still known by its name. */
    private Optional<Position> writtenPlaceOf(LayoutState state) {
        return Optional.ofNullable(byHand.get(GraphLayout.keyOf(state.element)))
                .or(() -> Optional.ofNullable(byHand.get(state.element.value("Name"))));
    }

    private void placeByHand(List<LayoutState> states) {
        List<LayoutState> placed = new ArrayList<>();
        for (LayoutState state : states) {
            writtenPlaceOf(state).ifPresent(written -> {
                state.place = new Position(withinReach(written.x()), withinReach(written.y()));
                placed.add(state);
            });
        }
        separate(placed);
        for (LayoutState state : states) {
            if (!placed.contains(state)) {
                Box last = placed.get(placed.size() - 1).placed();
                state.moveTo(last.moved(last.width() + NEWCOMER_GAP, 0));
                slideClear(state, placed, NEWCOMER_GAP / 2);
                placed.add(state);
            }
        }
    }

    private static double withinReach(double coordinate) {
        return Grid.snap(Math.max(-FARTHEST, Math.min(FARTHEST, coordinate)));
    }

    /** Where states collide, as when one has grown, the smaller gives way. Those that touch nothing never move. */
    private static void separate(List<LayoutState> states) {
        List<LayoutState> standing = new ArrayList<>();
        List<LayoutState> displaced = new ArrayList<>();
        states.stream()
                .sorted(Comparator.comparingDouble(state -> -state.shape.width() * state.shape.height()))
                .forEach(state -> {
                    Box needed = state.placed().grown(BoxSpacing.LEAST);
                    boolean collides =
                            standing.stream().anyMatch(other -> other.placed().intersects(needed));
                    (collides ? displaced : standing).add(state);
                });
        for (LayoutState state : displaced) {
            slideClear(state, standing, 2 * BoxSpacing.LEAST);
            standing.add(state);
        }
    }

    private static void slideClear(LayoutState state, List<LayoutState> others, double gap) {
        Position slide = BoxSpacing.slide(
                List.of(state.placed()),
                others.stream().map(LayoutState::placed).toList(),
                gap);
        state.moveTo(state.placed().moved(slide.x(), slide.y()));
    }
}
