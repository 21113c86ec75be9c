package dev.wits.editor.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.tree.Card;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Place.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** Where a dragged node would land: beside or inside a card. */
record Drop(Card card, Side side) {
    /** The share of a card, at each end, that means beside it rather than inside. */
    private static final double EDGE = 0.24;

    private static final double REACH = 130;
    private static final double BAR = 4;
    private static final double BAR_GAP = 5;

    /** Picks the drop for a point. A node that is being moved cannot land on itself or its own children. */
    static Optional<Drop> at(TreeDiagram diagram, Point2D point, List<Element> moved, NodeEdits edits) {
        return diagram.cards().stream()
                .min(Comparator.comparingDouble(card -> card.box().distanceTo(point.getX(), point.getY())))
                .filter(card -> moved.isEmpty()
                        || (moved.stream().noneMatch(node -> Address.of(node).contains(Address.of(card.element())))
                                && card.box().distanceTo(point.getX(), point.getY()) < REACH))
                .map(card -> new Drop(card, sideOf(card, point, edits)));
    }

    private static Side sideOf(Card card, Point2D point, NodeEdits edits) {
        Box box = card.box();
        double along = card.listed() ? (point.getY() - box.y()) / box.height() : (point.getX() - box.x()) / box.width();
        boolean isRoot = card.element()
                .parent()
                .filter(parent -> parent.is("Tree") || parent.is("Do"))
                .isPresent();
        boolean wantsInside = isRoot || !card.isNode() || (along > EDGE && along < 1 - EDGE);
        if (wantsInside && edits.hasRoom(card.element())) {
            return Side.INSIDE;
        }
        return along < 0.5 ? Side.BEFORE : Side.AFTER;
    }

    Place place() {
        return new Place(side, Address.of(card.element()));
    }

    /** Returns what to light up: the card itself, or a bar on one side of it. */
    Box marker() {
        Box box = card.box();
        if (side == Side.INSIDE) {
            return box.grown(BAR);
        }
        boolean before = side == Side.BEFORE;
        return card.listed()
                ? new Box(box.x(), before ? card.extent().y() - BAR_GAP - BAR : box.bottom() + BAR, box.width(), BAR)
                : new Box(before ? box.x() - BAR_GAP - BAR : box.right() + BAR_GAP, box.y(), BAR, box.height());
    }
}
