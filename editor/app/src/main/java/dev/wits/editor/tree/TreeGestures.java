package dev.wits.editor.tree;

import dev.wits.diagram.Words;
import dev.wits.diagram.tree.Card;
import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.canvas.Overlay;
import dev.wits.editor.session.Session;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.form.PaletteEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the arrow keys on a tree's canvas into selections, breakpoints and edits. */
final class TreeGestures {
    private static final double GUTTER_REACH = 10;

    private final GraphCanvas canvas;
    private final TreeDrawing drawing;
    private final Session session;
    private final Overlay overlay;
    private final TreePage page;
    private @Nullable Card held;

    TreeGestures(TreePage page, GraphCanvas canvas, TreeDrawing drawing, Session session, Overlay overlay) {
        this.page = page;
        this.canvas = canvas;
        this.drawing = drawing;
        this.session = session;
        this.overlay = overlay;
    }

    void install() {
        canvas.setFocusTraversable(true);
        canvas.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::carry);
        canvas.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        canvas.setOnMouseDragOver(event ->
                entryOf(event).ifPresent(entry -> show(Words.of(entry.name()), null, event)));
        canvas.setOnMouseDragExited(event -> endDrag());
        canvas.setOnMouseDragReleased(event -> entryOf(event).ifPresent(entry -> add(entry, event)));
        canvas.setOnKeyPressed(this::key);
    }

    private static Optional<PaletteEntry> entryOf(MouseDragEvent event) {
        return event.getGestureSource() instanceof Node source && source.getUserData() instanceof PaletteEntry entry
                ? Optional.of(entry)
                : Optional.empty();
    }

    private Point2D pointOf(MouseEvent event) {
        return canvas.toDiagram(event.getX(), event.getY());
    }

    private Optional<Card> cardAt(MouseEvent event) {
        Point2D point = pointOf(event);
        return gutterAt(event).or(() -> drawing.diagram().cardAt(point.getX(), point.getY()));
    }

    private Optional<Card> gutterAt(MouseEvent event) {
        Point2D point = pointOf(event);
        return drawing.diagram().cards().stream()
                .filter(card -> point.distance(card.box().x(), card.box().centerY()) <= GUTTER_REACH && card.isNode())
                .findFirst();
    }

    private void hover(MouseEvent event) {
        canvas.setCursor(gutterAt(event).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        if (drawing.hover(cardAt(event).map(Card::element).orElse(null))) {
            canvas.repaint();
        }
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        held = null;
        Card card = cardAt(event).orElse(null);
        if (card == null || event.getButton() == MouseButton.MIDDLE) {
            return;
        }
        event.consume();
        session.select(Address.of(card.element()));
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (gutterAt(event).isPresent()) {
            overlay.toggleBreakpoint(card.key());
        } else if (event.getClickCount() == 2) {
            page.enter(card.element());
        } else if (card.isNode()) {
            held = card;
        }
    }

    private void carry(MouseEvent event) {
        if (held != null && !event.isStillSincePress()) {
            show(held.wording().title(), held.element(), event);
        }
    }

    private void release(MouseEvent event) {
        Card moved = held;
        endDrag();
        if (event.isStillSincePress()) {
            if (cardAt(event).isEmpty() && event.getButton() != MouseButton.MIDDLE) {
                session.select(page.subject());
            }
        } else if (moved != null && drawing.diagram().cardOf(moved.element()).isPresent()) {
            dropAt(event, moved.element())
                    .flatMap(drop -> session.apply(edits().move(Address.of(moved.element()), drop.place())))
                    .ifPresent(page::focusOn);
        }
    }

    private void add(PaletteEntry entry, MouseEvent event) {
        Place place = dropAt(event, null).map(Drop::place).orElse(new Place(Place.Side.INSIDE, page.subject()));
        endDrag();
        session.apply(edits().add(entry.template(), place)).ifPresent(page::focusOn);
        canvas.requestFocus();
    }

    private Optional<Drop> dropAt(MouseEvent event, @Nullable Element moved) {
        return canvas.contains(event.getX(), event.getY())
                ? Drop.at(drawing.diagram(), pointOf(event), moved, edits())
                : Optional.empty();
    }

    private void show(String title, @Nullable Element moved, MouseEvent event) {
        drawing.drag(new TreeDrawing.Drag(
                title, moved, pointOf(event), dropAt(event, moved).orElse(null)));
        canvas.repaint();
    }

    private void endDrag() {
        held = null;
        drawing.drag(null);
        canvas.repaint();
    }

    private NodeEdits edits() {
        return new NodeEdits(session.declarations());
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            endDrag();
        } else if (event.getCode() == KeyCode.ENTER) {
            session.selected().ifPresent(page::enter);
        } else if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
            neighbour(event.getCode()).ifPresent(card -> page.focusOn(Address.of(card.element())));
            event.consume();
        }
    }

    /** Finds the card that lies that way from the selected one, favouring those in line with it. */
    private Optional<Card> neighbour(KeyCode arrow) {
        List<Card> cards = drawing.diagram().cards();
        Card from = session.selected().flatMap(drawing.diagram()::cardOf).orElse(null);
        if (from == null) {
            return cards.stream().findFirst();
        }
        boolean vertical = arrow == KeyCode.UP || arrow == KeyCode.DOWN;
        int sign = arrow == KeyCode.UP || arrow == KeyCode.LEFT ? -1 : 1;
        ToDoubleFunction<Card> across =
                card -> card.box().centerX() - from.box().centerX();
        ToDoubleFunction<Card> down = card -> card.box().centerY() - from.box().centerY();
        ToDoubleFunction<Card> ahead = vertical ? down : across;
        ToDoubleFunction<Card> aside = vertical ? across : down;
        double least = vertical ? 1 : from.box().width() / 2;
        return cards.stream()
                .filter(card -> sign * ahead.applyAsDouble(card) > least)
                .min(Comparator.comparingDouble(card ->
                        sign * ahead.applyAsDouble(card) + Math.abs(aside.applyAsDouble(card)) * (vertical ? 0.5 : 3)));
    }
}
