package dev.wits.editor.canvas;

import dev.wits.diagram.Annotations;
import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DiagramTints;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A page that shows a diagram. It lays that out off the JavaFX thread, and does what is the same for every kind of
 * graph: selecting, searching, dragging, breadcrumbs, frames and notes.
 */
public abstract class GraphPage<D extends Diagram> extends ElementPage {
    private final LatestResultWorker layouts = new LatestResultWorker();
    private final PieceStyles looks;
    private final GraphCanvas canvas;
    private final PopupLayer floating;
    final NoteEditing noteEditing;
    private final Gestures gestures;
    private final Breadcrumbs breadcrumbs;
    private final Label hint = Widgets.placeholder("");
    private final BorderPane root = new BorderPane();
    private final StackPane layers;

    private D diagram;
    private Box bounds = new Box(0, 0, 0, 0);
    private DiagramTints tinting = DiagramTints.NONE;
    private @Nullable Element drawn;
    private List<Object> askedFor = List.of();
    private boolean selectionWanted;
    private Optional<Element> wayIn = Optional.empty();

    private record Laid<T>(Element subject, T diagram, Annotations annotations, Box bounds) {}

    /** It shows {@code empty} until the first layout is done. */
    @SuppressWarnings("this-escape") // The helpers only keep the page, to call it once events come.
    protected GraphPage(Element subject, Workbench bench, D empty) {
        super(subject, bench);
        diagram = empty;
        looks = new PieceStyles(session, bench.overlay());
        breadcrumbs = new Breadcrumbs(bench, this::element);
        canvas = new GraphCanvas(bench.theme(), new Picture());
        floating = new PopupLayer(canvas);
        noteEditing = new NoteEditing(this, session, floating);
        gestures = new Gestures(this, canvas, session, noteEditing);

        layers = new StackPane(canvas, breadcrumbs, hint, floating);
        layers.setMinSize(0, 0);
        root.setCenter(layers);
    }

    /** Gathers what a layout needs, and returns the work, which runs on another thread and must not touch the session. */
    protected abstract Supplier<D> layout(Element subject);

    /** Returns what to say on a diagram that has no pieces. */
    protected abstract String emptyHint();

    /** Returns what a press on a port or another handle starts. Handles lie on top of pieces. */
    protected Optional<Drag> handleAt(Point2D point) {
        return Optional.empty();
    }

    /** Returns what dragging a piece does. It is among the selection by now. */
    protected Optional<Drag> carry(DiagramItem piece, Point2D from) {
        return Optional.empty();
    }

    /** Returns what dragging an entry in from the palette does. */
    protected abstract Drag offer(PaletteEntry entry);

    /** Returns what a click selects that is on no piece. A drag from there pans. */
    protected Element groundAt(Point2D point) {
        return element();
    }

    /** Answers a double click on an element, or Enter. */
    protected void enter(Element element) {}

    /** Paints handles over the diagram. */
    protected void paintHandles(Brush brush) {}

    /** Hears that a new diagram is on show. */
    protected void shown() {}

    @Override
    public final BorderPane node() {
        return root;
    }

    public final GraphCanvas canvas() {
        return canvas;
    }

    /** Returns the diagram on show, which may be a moment behind the documents. */
    public final D diagram() {
        return diagram;
    }

    /** Returns whether the diagram's elements are those of the documents as they now are. */
    public final boolean isCurrent() {
        return element().equals(drawn);
    }

    /** Returns whether no layout is under way. */
    public final boolean isSettled() {
        return isCurrent() && layouts.isIdle();
    }

    public final ItemAppearance lookOf(Element element) {
        return looks.of(element, gestures.isOver(element), gestures.carries(element));
    }

    @Override
    public void refresh() {
        if (!askedFor.equals(List.of(element(), session.declarations()))) {
            layOut();
        }
        breadcrumbs.show();
        Pane notes = bench.overlay().notes();
        if (!layers.equals(notes.getParent())) {
            layers.getChildren().add(layers.getChildren().indexOf(floating), notes);
        }
        showLooks();
    }

    /** Lays it out again, as is needed when something other than the documents has changed. */
    protected final void layOut() {
        Element subject = element();
        askedFor = List.of(subject, session.declarations());
        Supplier<D> work = layout(subject);
        layouts.run(
                () -> {
                    D laid = work.get();
                    Annotations annotations = Annotations.of(subject, laid);
                    return new Laid<>(subject, laid, annotations, annotations.around(laid.bounds()));
                },
                this::show);
    }

    private void show(Laid<D> laid) {
        if (!laid.subject().equals(drawn)) {
            gestures.cancel();
        }
        drawn = laid.subject();
        diagram = laid.diagram();
        bounds = laid.bounds();
        looks.show(diagram);
        tinting = DiagramTints.NONE;
        hint.setText(diagram.pieces().isEmpty() ? emptyHint() : "");
        canvas.redrawn();
        noteEditing.show(laid.annotations());
        showLooks();
        if (selectionWanted) {
            showSelection();
        }
        shown();
    }

    private void showLooks() {
        if (isCurrent()) {
            looks.takeSession();
            looks.takeMarks();
            showTints();
        }
    }

    final void showTints() {
        tinting = DiagramTints.of(diagram, bench.tints().shown());
        canvas.repaint();
    }

    public final DiagramTints tinting() {
        return tinting;
    }

    /** Repaints if the debugger's marks have changed. */
    final void showMarks() {
        if (looks.takeMarks()) {
            canvas.repaint();
        }
    }

    @Override
    public final void showSelection() {
        selectionWanted = !isCurrent();
        if (isCurrent()) {
            selectedPiece().ifPresent(piece -> canvas.scrollTo(piece.extent()));
            if (bench.overlay().isLive()) {
                // The debugger's cards have yet to hear of the selection.
                Platform.runLater(() -> selectedPiece().ifPresent(piece -> uncover(piece.extent())));
            }
        }
    }

    /** Pans a box out from under the debugger's cards. */
    private void uncover(Box box) {
        Pane notes = bench.overlay().notes();
        if (layers.equals(notes.getParent())) {
            notes.applyCss();
            root.layout();
            notes.getChildren().stream()
                    .filter(Node::isVisible)
                    .forEach(note -> canvas.keepClear(box, note.getBoundsInParent()));
        }
    }

    /** Returns the piece of the element that was selected last. */
    public final Optional<DiagramItem> selectedPiece() {
        return session.selected().flatMap(looks::pieceFor);
    }

    @Override
    public final void focus() {
        canvas.requestFocus();
    }

    @Override
    public final void setCallers(List<Element> callers) {
        breadcrumbs.setCallers(callers);
    }

    /** Turns to the page of another definition or part, with breadcrumbs that lead back here. */
    public final void goInto(Address subject) {
        wayIn = selectedPiece().map(DiagramItem::element);
        bench.navigator().open(subject, breadcrumbs.trail());
        // A part has no settings of its own, so its only node is what the designer has come for.
        session.workspace()
                .find(subject)
                .filter(part -> !subject.equals(subject.definition()))
                .map(Element::nodes)
                .filter(nodes -> nodes.size() == 1)
                .ifPresent(nodes -> session.select(Address.of(nodes.get(0))));
    }

    /** Selects the piece that holds what the designer has come back from, or else the one they went in by. */
    final void returnFrom(Element inner) {
        Optional<Element> holder = inner.parent().filter(parent -> subject().contains(Address.of(parent)));
        holder.or(() -> wayIn.flatMap(session::follow)).ifPresent(piece -> session.select(Address.of(piece)));
    }

    /** Goes into the definition that has a name, or says that there is none. */
    public final void goInto(String name) {
        session.outline()
                .named(name)
                .filter(found -> !found.is(Definitions.TEST))
                .findFirst()
                .ifPresentOrElse(
                        found -> goInto(Address.of(found)),
                        () -> session.say("Nothing in the project is called \"" + name + "\"."));
    }

    final boolean hasCaller() {
        return breadcrumbs.trail().size() > 1;
    }

    final void goBack() {
        breadcrumbs.goBack(breadcrumbs.trail().size() - 2);
    }

    /** Shows a search box at a point of the diagram. */
    public final void search(Point2D at, List<PaletteEntry> entries, Consumer<PaletteEntry> pick) {
        floating.search(at, entries, pick);
    }

    /** Shows a search box under the selection, or else in the middle. */
    public final void search(List<PaletteEntry> entries, Consumer<PaletteEntry> pick) {
        Box view = canvas.view();
        Point2D at = selectedPiece()
                .map(piece -> new Point2D(piece.box().x(), piece.box().bottom() + 12))
                .orElse(new Point2D(view.centerX() - 125 / canvas.scale(), view.y() + view.height() / 5));
        search(at, entries, pick);
    }

    final void searchPalette() {
        search(palette(), this::add);
    }

    private final class Picture implements CanvasContent {
        @Override
        public Box bounds() {
            return bounds;
        }

        @Override
        public Box anchor() {
            return diagram.start().map(DiagramItem::box).orElse(bounds);
        }

        @Override
        public void paint(Brush brush, Box view, double scale) {
            noteEditing.paintUnder(brush);
            diagram.paint(brush, GraphPage.this::lookOf, view, scale);
            tinting.paint(brush, view, scale);
            if (scale >= Diagram.DETAIL_SCALE) {
                paintHandles(brush);
            }
            noteEditing.paintOver(brush);
            gestures.paint(brush);
        }

        @Override
        public void sketch(Brush brush) {
            diagram.sketch(brush);
            Minimap.sketch(
                    brush,
                    diagram.pieces(),
                    bounds(),
                    piece -> lookOf(piece.element()).mark().isActive());
        }
    }
}
