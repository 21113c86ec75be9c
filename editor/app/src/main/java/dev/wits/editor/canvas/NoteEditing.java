package dev.wits.editor.canvas;

import dev.wits.diagram.Annotations;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Adds, moves, rewrites and deletes the frames and sticky notes on a graph. */
final class NoteEditing {
    private static final double NOTE_GAP = 24;

    private final GraphPage<?> page;
    private final EditorSession session;

    private Annotations annotations = Annotations.NONE;
    private @Nullable Address selected;
    private Consumer<Annotations> whenShown = unused -> {};

    NoteEditing(GraphPage<?> page, EditorSession session) {
        this.page = page;
        this.session = session;
    }

    void show(Annotations latest) {
        annotations = latest;
        Consumer<Annotations> waiting = whenShown;
        whenShown = unused -> {};
        waiting.accept(latest);
    }

    void paintUnder(Brush brush) {
        annotations.paintFrames(brush);
    }

    void paintOver(Brush brush) {
        annotations.paintNotes(brush);
        selection().ifPresent(item -> brush.outline(item.box(), item.isFrame() ? 12 : 4, Tone.TEXT, 1.5));
    }

    /** One is selected only for as long as nothing in the graph is. */
    private Optional<Annotations.Item> selection() {
        return annotations.items().stream()
                .filter(item -> Address.of(item.element()).equals(selected)
                        && page.selection().isEmpty())
                .findFirst();
    }

    boolean hasSelection() {
        return page.isCurrent() && selection().isPresent();
    }

    /** Selects the one at a point, or none, and returns what dragging it does. */
    Optional<Drag> press(Point2D point, int clicks) {
        Optional<Annotations.Item> found = annotations.at(point.getX(), point.getY());
        selected = found.map(item -> Address.of(item.element())).orElse(null);
        found.ifPresent(item -> session.select(page.subject()));
        return found.map(item -> clicks == 2 || item.isFrame()
                ? Drag.button(() -> rewriteIf(clicks == 2, item))
                : new Move(page, session, item, point));
    }

    private void rewriteIf(boolean wanted, Annotations.Item item) {
        if (wanted) {
            Address address = Address.of(item.element());
            page.surface()
                    .floating
                    .write(
                            page.toOutermost(item.grip()),
                            item.text(),
                            text -> session.type(item, LayoutEdits.reword(page.subject(), address, text)));
        }
    }

    void deleteSelection() {
        selection().ifPresent(item -> session.apply(LayoutEdits.delete(page.subject(), Address.of(item.element()))));
        selected = null;
    }

    void addFrame() {
        List<Address> inside = session.picked().stream()
                .filter(picked -> page.diagram().pieceOf(picked).isPresent())
                .map(Address::of)
                .toList();
        add(LayoutEdits.addFrame(inside, "Frame"), true);
    }

    /** Adds a note beside the selection or the start of the graph, which it then follows about. */
    void addNote() {
        Edit edit = page.selectedPiece()
                .or(page.diagram()::start)
                .map(near -> LayoutEdits.addNote(
                        Address.of(near.element()), near.box().width() + NOTE_GAP, 0, "Note"))
                .orElseGet(() -> LayoutEdits.addNote(page.subject().definition(), 0, 0, "Note"));
        add(edit, false);
    }

    private void add(Edit edit, boolean isFrame) {
        session.apply(edit)
                .ifPresent(unused -> whenShown = latest -> latest.items().stream()
                        .filter(item -> item.isFrame() == isFrame)
                        .reduce((earlier, later) -> later)
                        .ifPresent(item -> rewriteIf(true, item)));
    }

    private record Move(GraphPage<?> page, EditorSession session, Annotations.Item note, Point2D from) implements Drag {

        private Box movedTo(Point2D at) {
            return note.box().moved(at.getX() - from.getX(), at.getY() - from.getY());
        }

        @Override
        public void paint(Brush brush, Point2D at) {
            brush.fill(movedTo(at), 4, Tone.ATTENTION_FILL.at(0.7));
            brush.outline(movedTo(at), 4, Tone.ATTENTION, 1);
        }

        @Override
        public void drop(Point2D at) {
            page.canvas().holdStill();
            session.apply(LayoutEdits.moveNote(
                    page.subject(),
                    Address.of(note.element()),
                    movedTo(at).x() - note.anchor().x(),
                    movedTo(at).y() - note.anchor().y()));
        }
    }
}
