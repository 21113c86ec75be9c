package dev.wits.editor.canvas;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ShiftedBrush;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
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

/** Turns the mouse and the keys on a graph's canvas into selections and drags. */
final class Gestures {
    private final GraphPage<?> outermost;
    private final GraphCanvas canvas;
    private final EditorSession session;

    /** The page that the pointer is over or, during a drag, the one where that began. Points are in its units. */
    private GraphPage<?> page;

    private @Nullable Element hovered;
    private @Nullable Drag drag;
    private boolean moving;
    private Point2D pointer = Point2D.ZERO;

    /** What a press that never moves comes to, where that is not for a handle to say. */
    private Runnable click = () -> {};

    Gestures(GraphPage<?> outermost, GraphCanvas canvas, EditorSession session) {
        this.outermost = outermost;
        this.page = outermost;
        this.canvas = canvas;
        this.session = session;

        canvas.setFocusTraversable(true);
        canvas.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::move);
        canvas.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        canvas.setOnMouseDragOver(this::offer);
        canvas.setOnMouseDragExited(event -> cancel());
        canvas.setOnMouseDragReleased(event -> {
            canvas.requestFocus();
            offer(event);
            release(event);
        });
        canvas.setOnKeyPressed(this::key);
        // Once it has been typed, so that the space does not land in the search box.
        canvas.setOnKeyTyped(event -> {
            if (event.getCharacter().equals(" ")
                    && !event.isShortcutDown()
                    && !outermost.inFocus().palette().isEmpty()) {
                outermost.inFocus().searchPalette();
            }
        });
    }

    boolean isOver(GraphPage<?> any, Element element) {
        return any.equals(page) && element.equals(hovered);
    }

    boolean isDragging() {
        return moving;
    }

    boolean carries(Element element) {
        return moving && drag != null && drag.carries(element);
    }

    void paint(Brush brush) {
        if (moving && drag != null) {
            drag.paint(
                    new ShiftedBrush(brush, page.offset().getX(), page.offset().getY()), pointer);
        }
    }

    void cancel() {
        drag = null;
        moving = false;
        canvas.repaint();
    }

    private Point2D pointOf(MouseEvent event) {
        return canvas.toDiagram(event.getX(), event.getY()).subtract(page.offset());
    }

    private GraphPage<?> pageUnder(MouseEvent event) {
        return outermost.unfolded.pageAt(canvas.toDiagram(event.getX(), event.getY()));
    }

    private Optional<Drag> handleUnderPointer() {
        return page.foldHandles
                .at(pointer)
                .filter(unused -> canvas.scale() >= Diagram.DETAIL_SCALE)
                .or(() -> page.handleAt(pointer));
    }

    private Optional<DiagramItem> pieceUnder(MouseEvent event) {
        page = pageUnder(event);
        pointer = pointOf(event);
        return page.diagram().pieceAt(pointer.getX(), pointer.getY());
    }

    private void hover(MouseEvent event) {
        Element under = pieceUnder(event).map(DiagramItem::element).orElse(null);
        boolean onHandle = page.isCurrent() && handleUnderPointer().isPresent();
        canvas.setCursor(onHandle ? Cursor.HAND : Cursor.DEFAULT);
        // A handle sticks out of its piece, and must not vanish as the pointer reaches it.
        if (!Objects.equals(under, hovered) && !(onHandle && hovered != null)) {
            hovered = under;
            canvas.repaint();
        }
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        cancel();
        click = () -> {};
        DiagramItem piece = pieceUnder(event).orElse(null);
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        boolean adds = event.isShiftDown() || event.isShortcutDown();
        if (event.getButton() == MouseButton.MIDDLE) {
            return;
        }
        outermost.surface().use(page);
        if (page.isCurrent()) {
            drag = page.noteEditing
                    .press(pointer, event.getClickCount())
                    .or(this::handleUnderPointer)
                    .filter(unused -> primary)
                    .orElse(null);
        }
        if (drag != null || page.noteEditing.hasSelection()) {
            event.consume();
        } else if (primary && adds) {
            drag = new Lasso(page, session, pointer);
            click = () -> Optional.ofNullable(piece).flatMap(this::now).ifPresent(this::toggle);
            event.consume();
        } else if (piece == null) {
            Element ground = page.groundAt(pointer);
            Runnable selectGround =
                    () -> session.select(session.follow(ground).map(Address::of).orElse(page.subject()));
            if (primary) {
                click = selectGround;
            } else {
                // The context menu may open before the button is released, and is about the selection.
                selectGround.run();
            }
        } else {
            now(piece).ifPresent(element -> pressOn(piece, element, event));
            event.consume();
        }
    }

    /** The diagram may be a moment behind the documents. */
    private Optional<Element> now(DiagramItem piece) {
        return session.follow(piece.element());
    }

    private void pressOn(DiagramItem piece, Element element, MouseEvent event) {
        if (!session.picked().contains(element)) {
            session.select(Address.of(element));
        }
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (event.getClickCount() == 2) {
            page.enter(element);
        } else {
            click = () -> session.select(Address.of(element));
            drag = page.isCurrent() ? page.carry(piece, pointer).orElse(null) : null;
        }
    }

    private void toggle(Element element) {
        List<Element> picked = new ArrayList<>(session.picked());
        // A selection never spans two pages.
        picked.removeIf(other -> page.looks.pieceOf(other).isEmpty() || other.equals(page.element()));
        if (!picked.remove(element)) {
            picked.add(element);
        }
        session.select(picked.isEmpty() ? List.of(page.subject()) : Address.ofAll(picked));
    }

    private void move(MouseEvent event) {
        if (drag != null && !event.isStillSincePress()) {
            moving = true;
            pointer = pointOf(event);
            canvas.repaint();
        }
    }

    private void offer(MouseDragEvent event) {
        if (event.getGestureSource() instanceof Node source && source.getUserData() instanceof PaletteEntry entry) {
            page = pageUnder(event);
            while (page.isInset() && !takes(page, entry)) {
                page = page.inset().orElseThrow().outer();
            }
            drag = page.isCurrent() && takes(page, entry) ? page.offer(entry) : null;
            moving = true;
            pointer = pointOf(event);
            outermost.surface().use(page);
            canvas.repaint();
        }
    }

    /** The palette is that of the page in focus, and the pointer may be over another kind of graph. */
    private static boolean takes(GraphPage<?> target, PaletteEntry entry) {
        return target.isInFocus()
                || target.palette().stream().anyMatch(own -> own.type().equals(entry.type()));
    }

    private void release(MouseEvent event) {
        Drag ended = page.isCurrent() ? drag : null;
        boolean moved = moving;
        Runnable clicked = click;
        click = () -> {};
        cancel();
        if (moved) {
            if (ended != null && canvas.contains(event.getX(), event.getY())) {
                ended.drop(pointOf(event));
            }
        } else if (event.isStillSincePress()) {
            clicked.run();
            Optional.ofNullable(ended).ifPresent(Drag::click);
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            cancel();
        } else if (event.getCode() == KeyCode.ENTER) {
            session.selected().ifPresent(outermost.inFocus()::enter);
        } else if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
            neighbour(event.getCode()).ifPresent(next -> {
                outermost.surface().use(next.page());
                now(next.piece()).ifPresent(element -> session.select(Address.of(element)));
            });
            outermost.showSelection();
            event.consume();
        }
    }

    /** Finds the piece that lies that way from the selected one, favouring those in line with it. */
    private Optional<PlacedPiece> neighbour(KeyCode arrow) {
        GraphPage<?> focus = outermost.inFocus();
        Box from = focus.selectedPiece()
                .map(piece -> focus.toOutermost(piece.box()))
                .orElse(null);
        if (from == null) {
            return focus.diagram().start().map(piece -> new PlacedPiece(focus, piece));
        }
        boolean vertical = arrow == KeyCode.UP || arrow == KeyCode.DOWN;
        int sign = arrow == KeyCode.UP || arrow == KeyCode.LEFT ? -1 : 1;
        ToDoubleFunction<PlacedPiece> across = piece -> piece.box().centerX() - from.centerX();
        ToDoubleFunction<PlacedPiece> down = piece -> piece.box().centerY() - from.centerY();
        ToDoubleFunction<PlacedPiece> ahead = vertical ? down : across;
        ToDoubleFunction<PlacedPiece> aside = vertical ? across : down;
        double least = vertical ? 1 : from.width() / 2;
        return PlacedPiece.allIn(outermost)
                .filter(piece -> sign * ahead.applyAsDouble(piece) > least)
                .min(Comparator.comparingDouble(piece -> sign * ahead.applyAsDouble(piece)
                        + Math.abs(aside.applyAsDouble(piece)) * (vertical ? 0.5 : 3)));
    }
}
