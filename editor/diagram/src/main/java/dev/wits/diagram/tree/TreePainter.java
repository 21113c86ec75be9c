package dev.wits.diagram.tree;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Paints a tree's wires and cards. */
record TreePainter(Brush brush, Function<Element, ItemAppearance> looks) {
    private static final double CORNER = 8;

    void paint(TreeDiagram tree, Box view, double scale) {
        Box near = view.grown(NodeCard.HEIGHT);
        boolean detailed = scale >= Diagram.DETAIL_SCALE;
        List<Edge> active = new ArrayList<>();
        for (Edge edge : tree.edges()) {
            Box bounds = edge.bounds();
            if (!bounds.intersects(near) || (!detailed && (bounds.height() - 2 * NodeCard.HEIGHT) * scale <= 2)) {
                continue;
            }
            if (!detailed) {
                brush.line(edge.startX(), edge.startY(), edge.endX(), edge.endY(), Tone.WIRE, 1 / scale);
            } else if (!edge.child().isNode()) {
                brush.dash(wire(edge, edge.startY()), Tone.WIRE, 1.5);
            } else if (looks.apply(edge.child().element()).mark().isActive()) {
                active.add(edge);
            } else {
                paint(edge, near, Tone.WIRE, 1.5);
            }
        }
        active.forEach(edge -> paint(edge, near, Tone.ACCENT, 2.5));
        tree.links().forEach(link -> link.paintWire(brush, looks));
        tree.links().forEach(link -> link.paintLabel(brush, looks));
        for (NodeCard card : tree.cards()) {
            if (card.extent().intersects(near)) {
                ItemAppearance look = looks.apply(card.element());
                if (detailed) {
                    paint(card, look.fadedIf(card.disabled()));
                } else {
                    Cards.block(brush, card.frame(), card.icon().tone(), look);
                }
            }
        }
    }

    /** A column's rail may be many screens long, and a box is far quicker to draw than a stroke. */
    private void paint(Edge edge, Box near, Tone tone, double width) {
        double fromY = edge.child().listed() ? edge.endY() - CORNER : edge.startY();
        Box rail = new Box(edge.startX() - width / 2, edge.startY(), width, fromY - edge.startY());
        if (edge.child().listed() && rail.intersects(near)) {
            brush.fill(rail.overlap(near), 0, tone);
        }
        if (!edge.child().listed() || edge.child().box().intersects(near)) {
            brush.stroke(wire(edge, fromY), tone, width);
        }
    }

    private static Shape wire(Edge edge, double fromY) {
        Path2D wire = new Path2D.Double();
        wire.moveTo(edge.startX(), fromY);
        if (edge.child().listed()) {
            wire.lineTo(edge.startX(), edge.endY() - CORNER);
            wire.quadTo(edge.startX(), edge.endY(), edge.startX() + CORNER, edge.endY());
        } else {
            double middle = (edge.startY() + edge.landingY()) / 2;
            wire.curveTo(edge.startX(), middle, edge.endX(), middle, edge.endX(), edge.landingY());
        }
        wire.lineTo(edge.endX(), edge.endY());
        return wire;
    }

    private void paint(NodeCard card, ItemAppearance look) {
        Box box = card.box();
        Cards.frame(brush, card.frame(), Cards.RADIUS, look);
        card.guards().forEach(guard -> Cards.guard(brush, guard.box(), guard.text(), look));
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        content(card);
        if (card.number() > 0) {
            double x = card.listed() ? box.x() - 9 : box.x() + 8;
            double y = card.listed() ? box.centerY() - 12 : box.y() - 11;
            brush.centred(String.valueOf(card.number()), x, y, TextStyle.DETAIL, Tone.FAINT);
        }
        brush.setOpacity(1);
        Cards.badges(brush, card.frame(), look, card.comments());
        Cards.breakpoint(brush, box.x(), box.centerY(), look);
        if (card.isNode()) {
            Cards.breakpointHint(brush, box, look);
        }
    }

    private void content(NodeCard card) {
        Box box = card.box();
        Cards.tile(brush, card.icon(), box.x() + 10, box.centerY());
        double x = box.x() + NodeCard.TEXT_INSET;
        String detail = card.wording().detail();
        double titleY = box.centerY() - (detail.isEmpty() ? 0 : 9);
        brush.text(card.title(), x, titleY, TextStyle.TITLE, Tone.TEXT);
        brush.text(detail, x, box.centerY() + 10, TextStyle.DETAIL, Tone.MUTED);
        if (card.disabled()) {
            brush.fill(new Box(x, titleY, box.right() - x - 12, 1), 0, Tone.TEXT);
        }
        if (card.hidden() > 0) {
            Box tab = card.port();
            brush.fill(tab, tab.height() / 2, Tone.WIRE);
            brush.centred("+" + card.hidden(), tab, TextStyle.SMALL, Tone.TEXT);
        }
    }
}
