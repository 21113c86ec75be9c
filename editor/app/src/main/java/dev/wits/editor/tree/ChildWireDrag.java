package dev.wits.editor.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.tree.Edge;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.editor.canvas.Drag;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.InsertionPoint;
import java.awt.geom.CubicCurve2D;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** A wire dragged from a card's port: onto a node to adopt it, or onto nothing to search for a new one. */
record ChildWireDrag(TreePage page, NodeCard parent) implements Drag {
    private Optional<NodeCard> adoptedAt(Point2D at) {
        return page.diagram().cards().stream()
                .filter(card -> card.isNode() && card.covers(at.getX(), at.getY()))
                .filter(card -> !Address.of(card.element()).contains(Address.of(parent.element())))
                .findFirst();
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        Box from = parent.box();
        double middle = (from.bottom() + at.getY()) / 2;
        brush.stroke(
                new CubicCurve2D.Double(
                        from.centerX(), from.bottom(), from.centerX(), middle, at.getX(), middle, at.getX(), at.getY()),
                Tone.ACCENT,
                2);
        brush.disc(at.getX(), at.getY(), 4, Tone.ACCENT);
        adoptedAt(at).ifPresent(card -> brush.outline(card.box().grown(4), Cards.RADIUS + 3, Tone.ACCENT, 2.5));
    }

    @Override
    public void drop(Point2D at) {
        if (page.diagram().pieceAt(at.getX(), at.getY()).isEmpty()) {
            search(at, placeFor(at));
        } else {
            adoptedAt(at).ifPresent(card -> page.move(List.of(card.element()), last()));
        }
    }

    @Override
    public void click() {
        search(new Point2D(parent.box().x(), parent.box().bottom() + 14), last());
    }

    private void search(Point2D at, InsertionPoint place) {
        page.search(at, page.palette(), entry -> page.add(entry, place));
    }

    private InsertionPoint last() {
        return InsertionPoint.inside(parent.element());
    }

    /** The new child goes before the first one that lies beyond where the wire was let go. */
    private InsertionPoint placeFor(Point2D at) {
        return page.diagram().edges().stream()
                .filter(edge -> edge.parent().equals(parent) && edge.child().isNode())
                .map(Edge::child)
                .filter(child -> child.listed()
                        ? child.box().centerY() > at.getY()
                        : child.box().centerX() > at.getX())
                .findFirst()
                .map(child -> InsertionPoint.before(child.element()))
                .orElseGet(this::last);
    }
}
