package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Makes room for the states whose work is unfolded, once all are placed. Each grows rightwards and downwards, and pushes
 * on what lies that way. So the machine keeps its shape, and folding puts everything back.
 *
 * @param sizes the room that each unfolded state wants
 */
record InsetRoom(Map<Element, Box> sizes) {
    /** The space between an inset and its state's border. */
    static final double RIM = 6;

    void make(LayoutState owner) {
        owner.children.forEach(this::make);
        List<LayoutState> grown = owner.children.stream()
                .filter(child -> child.growth.x() > 0 || child.growth.y() > 0)
                .toList();
        Map<LayoutState, Double> right = pushes(owner.children, grown, Box::x, Box::right, Position::x);
        Map<LayoutState, Double> down = pushes(owner.children, grown, Box::y, Box::bottom, Position::y);
        double wider = 0;
        double taller = 0;
        for (LayoutState child : owner.children) {
            child.pushed = new Position(right.getOrDefault(child, 0.0), down.getOrDefault(child, 0.0));
            wider = Math.max(wider, child.pushed.x() + child.growth.x());
            taller = Math.max(taller, child.pushed.y() + child.growth.y());
        }
        Box size = sizes.get(owner.element);
        if (size != null && !owner.isMachine()) {
            owner.insetHeight = Grid.even(size.height() + RIM);
            // The handle that gives the inset the whole canvas stands after the caption.
            double width =
                    Math.max(size.width(), StateBox.cardWidth(owner.kind, owner.caption) + Cards.FOLD_ROOM) + 2 * RIM;
            wider = Math.max(wider, Grid.even(width - owner.shape.width()));
        }
        owner.growth = new Position(wider, taller + owner.insetHeight);
    }

    /** Returns how far along one axis each state must go, to stay as far beyond the grown ones as it was. */
    private static Map<LayoutState, Double> pushes(
            List<LayoutState> states,
            List<LayoutState> grown,
            ToDoubleFunction<Box> start,
            ToDoubleFunction<Box> end,
            ToDoubleFunction<Position> along) {
        Map<LayoutState, Double> pushes = new HashMap<>();
        List<LayoutState> pushers = new ArrayList<>(grown);
        pushers.sort(Comparator.comparingDouble(state -> start.applyAsDouble(state.placed())));
        for (LayoutState pusher : pushers) {
            double push = pushes.getOrDefault(pusher, 0.0) + along.applyAsDouble(pusher.growth);
            states.stream()
                    .filter(state -> start.applyAsDouble(state.placed()) >= end.applyAsDouble(pusher.placed()))
                    .forEach(state -> pushes.merge(state, push, Math::max));
        }
        return pushes;
    }
}
