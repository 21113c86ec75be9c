package dev.wits.editor.tree;

import dev.wits.diagram.Box;
import dev.wits.diagram.tree.Card;
import dev.wits.diagram.tree.Edge;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.editor.canvas.Drawing;
import dev.wits.editor.canvas.Overlay;
import dev.wits.editor.canvas.Overlay.Mark;
import dev.wits.editor.canvas.Pen;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.theme.Icon;
import dev.wits.editor.theme.Tone;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** A tree's diagram with all that is shown on it: the selection, problems, the debugger's marks and a drag. */
final class TreeDrawing implements Drawing {
    /** Below this scale text cannot be read, and text and curves are what make drawing slow. */
    private static final double DETAIL_SCALE = 0.4;

    private static final double CORNER = 8;

    private final Overlay overlay;
    private TreeDiagram diagram = TreeDiagram.EMPTY;
    private Box bounds = diagram.bounds();
    private Map<Element, Icon> problems = Map.of();
    private @Nullable Element selected;
    private @Nullable Element hovered;
    private @Nullable Drag drag;
    private List<Live> marks = List.of();

    private record Live(Mark mark, boolean idle, boolean breakpoint) {}

    /**
     * Something being carried over the tree.
     *
     * @param moved the node, or null for a new one from the palette
     */
    record Drag(
            String title,
            @Nullable Element moved,
            Point2D at,
            @Nullable Drop drop) {}

    TreeDrawing(Overlay overlay) {
        this.overlay = overlay;
    }

    TreeDiagram diagram() {
        return diagram;
    }

    void show(TreeDiagram latest) {
        diagram = latest;
        bounds = latest.bounds();
    }

    void mark(@Nullable Element selection, Map<Element, Icon> worstProblems) {
        selected = selection;
        problems = worstProblems;
    }

    /** Returns whether that changes anything. */
    boolean hover(@Nullable Element element) {
        boolean changed = !Objects.equals(hovered, element);
        hovered = element;
        return changed;
    }

    /** Returns whether the overlay says anything else than when last asked. */
    boolean takeMarks() {
        List<Live> before = marks;
        marks = diagram.cards().stream()
                .map(Card::key)
                .map(key -> new Live(
                        overlay.markOf(key), overlay.isLive() && !overlay.isRecent(key), overlay.hasBreakpoint(key)))
                .toList();
        return !marks.equals(before);
    }

    void drag(@Nullable Drag latest) {
        drag = latest;
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public double anchorX() {
        return diagram.cards().isEmpty() ? 0 : diagram.cards().get(0).box().centerX();
    }

    @Override
    public void paint(Pen pen, Box view, double scale) {
        Box near = view.grown(Card.HEIGHT);
        List<Edge> edges = diagram.edges().stream()
                .filter(edge -> edge.bounds().intersects(near))
                .sorted(Comparator.comparing(edge -> isActive(edge.child())))
                .toList();
        for (Edge edge : edges) {
            boolean active = isActive(edge.child());
            pen.graphics().setStroke(pen.color(active ? Tone.ACCENT : Tone.WIRE));
            if (scale >= DETAIL_SCALE) {
                curve(pen.graphics(), edge, active);
            } else if ((edge.bounds().height() - 2 * Card.HEIGHT) * scale > 2) {
                pen.graphics().setLineWidth(1 / scale);
                pen.graphics().strokeLine(edge.startX(), edge.startY(), edge.endX(), edge.endY());
            }
        }
        for (Card card : diagram.cards()) {
            if (!card.extent().intersects(near)) {
                continue;
            }
            if (scale >= DETAIL_SCALE) {
                CardPainter.paint(pen, card, lookOf(card));
            } else {
                pen.fill(card.box(), 0, blockColor(pen, card));
            }
        }
        if (drag != null) {
            paintDrag(pen, drag);
        }
    }

    @Override
    public void sketch(Pen pen) {
        diagram.cards().forEach(card -> pen.fill(card.box(), 0, pen.color(isActive(card) ? Tone.ACCENT : Tone.WIRE)));
    }

    private boolean isActive(Card card) {
        if (!card.isNode()) {
            return false;
        }
        Mark mark = overlay.markOf(card.key());
        return mark == Mark.RUNNING || mark == Mark.STOPPED;
    }

    CardPainter.Look lookOf(Card card) {
        Element element = card.element();
        boolean isSelected = element.equals(selected);
        boolean idle = overlay.isLive() && !overlay.isRecent(card.key()) && !isSelected;
        return new CardPainter.Look(
                overlay.markOf(card.key()),
                isSelected,
                element.equals(hovered),
                overlay.hasBreakpoint(card.key()),
                problems.get(element),
                card.disabled() || idle || (drag != null && element.equals(drag.moved())));
    }

    private Color blockColor(Pen pen, Card card) {
        if (card.element().equals(selected)) {
            return pen.color(Tone.TEXT);
        }
        if (problems.containsKey(card.element())) {
            return pen.color(Tone.FAILURE);
        }
        return isActive(card)
                ? pen.color(Tone.ACCENT)
                : pen.color(Icon.of(card.type()).tone(), 0.45);
    }

    private static void curve(GraphicsContext graphics, Edge edge, boolean active) {
        graphics.setLineWidth(active ? 2.5 : 1.5);
        graphics.setLineDashes(edge.child().isNode() ? 0 : 5);
        graphics.beginPath();
        graphics.moveTo(edge.startX(), edge.startY());
        if (edge.child().listed()) {
            graphics.lineTo(edge.startX(), edge.endY() - CORNER);
            graphics.quadraticCurveTo(edge.startX(), edge.endY(), edge.startX() + CORNER, edge.endY());
        } else {
            double middle = (edge.startY() + edge.landingY()) / 2;
            graphics.bezierCurveTo(edge.startX(), middle, edge.endX(), middle, edge.endX(), edge.landingY());
        }
        graphics.lineTo(edge.endX(), edge.endY());
        graphics.stroke();
        graphics.setLineDashes(0);
    }

    private static void paintDrag(Pen pen, Drag drag) {
        Drop drop = drag.drop();
        if (drop != null && drop.side() == Place.Side.INSIDE) {
            pen.outline(drop.marker(), CardPainter.RADIUS + 3, pen.color(Tone.ACCENT), 2.5);
        } else if (drop != null) {
            pen.fill(drop.marker(), 2, pen.color(Tone.ACCENT));
        }
        Box ghost = new Box(
                drag.at().getX() + 14,
                drag.at().getY() + 14,
                28 + 8 * drag.title().length(),
                28);
        pen.fill(ghost, 7, pen.color(Tone.SELECTION, 0.95));
        pen.outline(ghost, 7, pen.color(Tone.ACCENT), 1);
        pen.text(
                drag.title(),
                ghost.centerX(),
                ghost.centerY(),
                TextAlignment.CENTER,
                Fonts.TITLE,
                pen.color(Tone.TEXT));
    }
}
