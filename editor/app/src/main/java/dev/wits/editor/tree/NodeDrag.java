package dev.wits.editor.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.diagram.tree.SensorsLine;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.Drop;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.InsertionPoint.Side;
import dev.wits.workspace.edit.NodeEdits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/**
 * Nodes being dragged to a place in a tree.
 *
 * @param moved the nodes, or none for a new one from the palette
 */
record NodeDrag(TreePage page, String title, List<Element> moved, Consumer<InsertionPoint> land) implements Drag {
    /** The share of a card, at each end, that means beside it rather than inside. */
    private static final double EDGE = 0.24;

    private static final double REACH = 130;

    /** A node that is being moved cannot land on itself or its own children. */
    private Optional<Drop> dropAt(Point2D point) {
        Optional<SensorsLine> sensors =
                page.diagram().sensors().filter(line -> line.covers(point.getX(), point.getY()));
        if (sensors.isPresent()) {
            return Optional.of(new Drop(sensors.get(), Side.INSIDE, false));
        }
        return page.diagram().cards().stream()
                .min(Comparator.comparingDouble(card -> card.box().distanceTo(point.getX(), point.getY())))
                .filter(card -> moved.isEmpty()
                        || (moved.stream().noneMatch(node -> Address.of(node).contains(Address.of(card.element())))
                                && card.box().distanceTo(point.getX(), point.getY()) < REACH))
                .map(card -> new Drop(card, sideOf(card, point, page.edits()), !card.listed()));
    }

    /** A tree that has only sensors or a draft takes its root anywhere beside them. */
    private boolean becomesRoot(Point2D point) {
        return page.element().nodes().isEmpty()
                && page.diagram().pieceAt(point.getX(), point.getY()).isEmpty();
    }

    private static Side sideOf(NodeCard card, Point2D point, NodeEdits edits) {
        Box box = card.box();
        double along = card.listed() ? (point.getY() - box.y()) / box.height() : (point.getX() - box.x()) / box.width();
        boolean isRoot = card.element().isIn(Definitions.TREE, MachineParts.DO);
        boolean wantsInside = isRoot || !card.isNode() || (along > EDGE && along < 1 - EDGE);
        if (wantsInside && edits.hasRoom(card.element())) {
            return Side.INSIDE;
        }
        return along < 0.5 ? Side.BEFORE : Side.AFTER;
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        dropAt(at).filter(unused -> !becomesRoot(at)).ifPresent(drop -> drop.paint(brush));
        Drag.ghost(brush, title, at);
    }

    @Override
    public void drop(Point2D at) {
        if (becomesRoot(at)) {
            land.accept(InsertionPoint.inside(page.subject()));
        } else {
            dropAt(at).map(Drop::place).ifPresent(land);
        }
    }

    @Override
    public boolean carries(Element element) {
        return moved.contains(element);
    }
}
