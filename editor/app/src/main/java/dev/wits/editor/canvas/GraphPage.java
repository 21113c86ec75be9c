package dev.wits.editor.canvas;

import dev.wits.diagram.Annotations;
import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DiagramTints;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/**
 * A page that shows a diagram, on a canvas of its own or unfolded inside another page's. It does
 * what is the same for every kind of graph. Points and boxes are in the units of its own diagram.
 */
public abstract class GraphPage<D extends Diagram> extends ElementPage {
    final PieceStyles looks;
    final NoteEditing noteEditing;
    final UnfoldedPages unfolded;
    final FoldHandles foldHandles;

    private final PageLayout<D> laid;
    private final GraphSurface ownSurface;
    private final BorderPane root = new BorderPane();
    private @Nullable Inset inset;

    private DiagramTints tinting = DiagramTints.NONE;

    /** It shows {@code empty} until the first layout is done. */
    @SuppressWarnings("this-escape") // The helpers only keep the page, to call it once events come.
    protected GraphPage(Element subject, Workbench bench, D empty) {
        super(subject, bench);
        laid = new PageLayout<>(this, session, empty);
        looks = new PieceStyles(session, bench.overlay());
        unfolded = new UnfoldedPages(this, bench);
        foldHandles = new FoldHandles(this, unfolded);
        noteEditing = new NoteEditing(this, session);
        ownSurface = new GraphSurface(this, bench);
        root.setCenter(ownSurface.node());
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

    /** Answers a double click on an element, Enter, or a click on its fold handle. */
    protected void enter(Element element) {}

    /** Returns the subject of the page that an element unfolds into, if it holds or runs one. */
    protected Optional<Element> innerOf(Element holder) {
        return Optional.empty();
    }

    /** Paints handles over the diagram. */
    protected void paintHandles(Brush brush) {}

    /** Hears that a new diagram is on show. */
    protected void shown() {}

    @Override
    public final BorderPane node() {
        return root;
    }

    /** Returns the canvas that it is painted on, which is the outer page's if it is an inset. */
    public final GraphCanvas canvas() {
        return surface().canvas;
    }

    final GraphSurface surface() {
        return inset == null ? ownSurface : inset.outer().surface();
    }

    /** Returns the diagram on show, which may be a moment behind the documents. */
    public final D diagram() {
        return laid.diagram();
    }

    final Box bounds() {
        return laid.bounds();
    }

    /** Returns whether the diagram's elements are those of the documents as they now are. */
    public final boolean isCurrent() {
        return laid.isCurrent();
    }

    final boolean isLaidOut() {
        return laid.isComplete();
    }

    /** Returns whether no layout is under way on its canvas. */
    public final boolean isSettled() {
        return outermost().pages().allMatch(GraphPage::isAtRest);
    }

    private boolean isAtRest() {
        return laid.isAtRest();
    }

    public final ItemAppearance lookOf(Element element) {
        Gestures gestures = surface().gestures;
        return looks.of(element, gestures.isOver(this, element), gestures.carries(element));
    }

    @Override
    public final boolean follow() {
        unfolded.follow();
        return super.follow();
    }

    @Override
    public void refresh() {
        unfolded.replaceStale();
        unfolded.all().forEach(each -> each.page().refresh());
        laid.redoIfStale();
        showLooks();
        if (inset == null) {
            ownSurface.showPath();
        }
    }

    /** Lays it out again, as is needed when something other than the documents has changed. */
    protected final void layOut() {
        laid.redo();
    }

    final void showLayout(Annotations annotations) {
        looks.show(diagram());
        unfolded.place(diagram());
        tinting = DiagramTints.NONE;
        showLooks();
        if (inset != null) {
            GraphPage<?> outer = inset.outer();
            outer.laid.redoIfStale();
        }
        surface().redrawn();
        noteEditing.show(annotations);
        shown();
    }

    private void showLooks() {
        if (isCurrent()) {
            looks.takeSession(isInFocus());
            takeMarks();
            showTints();
        }
    }

    /** Returns whether the debugger's marks have changed, on it or on what is unfolded in it. */
    final boolean takeMarks() {
        boolean changed = looks.takeMarks(inset == null || inset.outer().looks.mayBeRunning(inset.holder()));
        for (Inset each : unfolded.all()) {
            changed |= each.page().takeMarks();
        }
        return changed;
    }

    final void showTints() {
        tinting = DiagramTints.of(diagram(), bench.tints().shown());
        canvas().repaint();
    }

    public final DiagramTints tinting() {
        return tinting;
    }

    final void paint(Brush brush, Box view, double scale) {
        noteEditing.paintUnder(brush);
        diagram().paint(brush, this::lookOf, view, scale);
        tinting.paint(brush, view, scale);
        unfolded.all().forEach(each -> each.paint(brush, view, scale));
        if (scale >= Diagram.DETAIL_SCALE) {
            foldHandles.paint(brush, view);
            paintHandles(brush);
        }
        noteEditing.paintOver(brush);
    }

    @Override
    public final void showSelection() {
        surface().showSelection();
    }

    /** Returns the piece of the element that was selected last. */
    public final Optional<DiagramItem> selectedPiece() {
        return session.selected().flatMap(looks::pieceFor);
    }

    @Override
    public final void focus() {
        canvas().requestFocus();
    }

    @Override
    public final void setCallers(List<Element> callers) {
        ownSurface.breadcrumbs.setCallers(callers);
    }

    @Override
    public void close() {
        unfolded.all().forEach(unfolded::close);
    }

    /** Turns to the page of another definition or part, in the same tab, with breadcrumbs that lead back here. */
    public final void goInto(Address subject) {
        surface().goInto(subject);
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

    /** Gives what an element holds the whole canvas. */
    final void goIn(Element holder) {
        session.select(Address.of(holder));
        innerOf(holder).map(Address::of).ifPresentOrElse(this::goInto, () -> enter(holder));
    }

    /** Shows a search box at a point of the diagram. */
    public final void search(Point2D at, List<PaletteEntry> entries, Consumer<PaletteEntry> pick) {
        surface().floating.search(at.add(offset()), entries, pick);
    }

    /** Shows a search box under the selection, or else in the middle. */
    public final void search(List<PaletteEntry> entries, Consumer<PaletteEntry> pick) {
        Box view = view();
        Point2D at = selectedPiece()
                .map(piece -> new Point2D(piece.box().x(), piece.box().bottom() + 12))
                .orElse(
                        inset == null
                                ? new Point2D(
                                        view.centerX() - PopupLayer.SEARCH_WIDTH / 2 / canvas().scale(),
                                        view.y() + view.height() / 5)
                                : new Point2D(bounds().x(), bounds().bottom() + 40));
        search(at, entries, pick);
    }

    final void searchPalette() {
        search(palette(), this::add);
    }

    /** Returns the part of its diagram that is in view. */
    public final Box view() {
        return canvas().view().moved(-offset().getX(), -offset().getY());
    }

    /** Pans no further than it must to show a box. */
    protected final void scrollTo(Box box) {
        canvas().scrollTo(toOutermost(box));
    }

    public final Point2D toScreen(double x, double y) {
        return canvas().toScreen(x + offset().getX(), y + offset().getY());
    }

    /** Returns where the origin of its diagram lies in the outermost one. */
    final Point2D offset() {
        return inset == null ? Point2D.ZERO : inset.outer().offset().add(inset.shift());
    }

    final Box toOutermost(Box box) {
        return inset == null ? box : box.moved(offset().getX(), offset().getY());
    }

    /** Returns whether it is unfolded inside another page. */
    public final boolean isInset() {
        return inset != null;
    }

    final Optional<Inset> inset() {
        return Optional.ofNullable(inset);
    }

    final void standIn(Inset place) {
        inset = place;
    }

    final GraphPage<?> outermost() {
        return inset == null ? this : inset.outer().outermost();
    }

    /** Returns it and the pages that are unfolded in it, at any depth. */
    final Stream<GraphPage<?>> pages() {
        return Stream.concat(
                Stream.of(this),
                unfolded.all().stream().flatMap(each -> each.page().pages()));
    }

    @Override
    public final List<Page> withInsets() {
        return pages().map(Page.class::cast).toList();
    }

    @Override
    public final GraphPage<?> inFocus() {
        return unfolded.focus();
    }

    final boolean isInFocus() {
        return outermost().inFocus().equals(this);
    }

    /** Returns the width and height that a layout should leave free in each unfolded element. Any thread may ask. */
    protected final Map<Element, Box> insetSizes() {
        return unfolded.sizes();
    }

    /** Returns the subject of the page that is unfolded in an element just now. */
    protected final Optional<Element> unfoldedIn(Element holder) {
        return unfolded.in(holder).map(each -> each.page().element());
    }

    /** Shows what an element holds inside it, and selects the element or, if what it holds is empty, that. */
    public final void unfold(Element holder) {
        unfolded.unfold(holder);
    }

    /** Folds an element without selecting it. */
    protected final void foldAway(Element holder) {
        unfolded.in(holder).ifPresent(unfolded::close);
    }

    public final void toggleUnfolded(Element holder) {
        unfolded.in(holder).ifPresentOrElse(unfolded::fold, () -> unfold(holder));
    }

    @Override
    public final Optional<Page> unfoldTo(Element inner, List<Element> calls) {
        return unfolded.openTo(inner, calls).map(Inset::page);
    }
}
