package dev.wits.editor.tree;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Drag;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/**
 * Nodes being dragged to a place in a tree.
 *
 * @param moved the nodes, or none for a new one from the palette
 */
record Carry(TreePage page, String title, List<Element> moved, Consumer<Place> land) implements Drag {
    private Optional<Drop> dropAt(Point2D at) {
        return Drop.at(page.diagram(), at, moved, page.edits());
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        dropAt(at).ifPresent(drop -> {
            if (drop.side() == Place.Side.INSIDE) {
                brush.outline(drop.marker(), Cards.RADIUS + 3, Tone.ACCENT, 2.5);
            } else {
                brush.fill(drop.marker(), 2, Tone.ACCENT);
            }
        });
        Drag.ghost(brush, title, at);
    }

    @Override
    public void drop(Point2D at) {
        if (page.diagram().cards().isEmpty()) {
            land.accept(new Place(Place.Side.INSIDE, page.subject()));
        } else {
            dropAt(at).map(Drop::place).ifPresent(land);
        }
    }

    @Override
    public boolean carries(Element element) {
        return moved.contains(element);
    }
}
