package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What is on the screen of a graph's page: its canvas with all that is unfolded on it, and the bar above that. */
final class GraphSurface implements CanvasContent {
    /** How long the view is left to the designer after they have touched it, however the game goes on. */
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);

    final GraphCanvas canvas;
    final PopupLayer floating;
    final Gestures gestures;
    final Breadcrumbs breadcrumbs;

    private final GraphPage<?> page;
    private final Workbench bench;
    private final Label hint = Widgets.placeholder("");

    private final VBox root;
    private final Map<GraphPage<?>, Integer> lastUses = new WeakHashMap<>();
    private int uses;
    private List<PlacedPiece> active = List.of();

    /** The keys of the end of the active path, and of the one that the view was last brought to. They outlast edits. */
    private String activeKey = "";

    private String followedKey = "";
    private final Set<String> unfoldedOnce = new HashSet<>();
    private long touchedAt = System.nanoTime() - GRACE_NANOS;
    private boolean selectionWanted;
    private Optional<Element> wayIn = Optional.empty();
    private @Nullable Set<Box> blocks;
    private @Nullable Pin pin;

    /** An element of a page, and where its piece last stood in the outermost diagram. */
    private record Pin(GraphPage<?> page, Element element, Box box) {
        static @Nullable Pin of(GraphPage<?> page, Element element) {
            return page.looks
                    .pieceOf(element)
                    .map(piece -> new Pin(page, element, page.toOutermost(piece.box())))
                    .orElse(null);
        }
    }

    GraphSurface(GraphPage<?> page, Workbench bench) {
        this.page = page;
        this.bench = bench;
        canvas = new GraphCanvas(bench.theme(), this);
        floating = new PopupLayer(canvas);
        gestures = new Gestures(page, canvas, bench.session());
        breadcrumbs = new Breadcrumbs(bench, page::element);
        HBox.setHgrow(breadcrumbs, Priority.ALWAYS);
        StackPane layers = new StackPane(canvas, hint, floating);
        layers.setMinSize(0, 0);
        VBox.setVgrow(layers, Priority.ALWAYS);
        root = new VBox(Widgets.row("graph-bar", breadcrumbs, canvas.minimap()), layers);
        root.setMinSize(0, 0);
        for (EventType<? extends Event> touch : List.of(
                MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, ScrollEvent.SCROLL)) {
            root.addEventFilter(touch, event -> touchedAt = System.nanoTime());
        }
    }

    /** Notes that the designer is working in a page, in case the same thing is unfolded in two places. */
    void use(GraphPage<?> inUse) {
        lastUses.put(inUse, ++uses);
    }

    int lastUseOf(GraphPage<?> any) {
        return lastUses.getOrDefault(any, 0);
    }

    /** Repaints if the debugger's marks have changed. */
    void showMarks() {
        if (page.pages().toList().stream().anyMatch(each -> each.unfolded.replaceStale())) {
            page.refresh();
        }
        if (page.takeMarks()) {
            canvas.repaint();
            showPath();
        } else {
            followActive();
        }
    }

    Node node() {
        return root;
    }

    /** Takes note that the diagram of the page, or of one inside it, has been laid out again. */
    void redrawn() {
        blocks = null;
        hint.setText(page.isCurrent() && page.diagram().pieces().isEmpty() ? page.emptyHint() : "");
        canvas.redrawn();
        holdPinned();
        if (selectionWanted) {
            showSelection();
        }
        showPath();
    }

    /** Keeps a card where it is on the screen while the graph around it makes room, or closes up. */
    void pin(GraphPage<?> owner, Element element) {
        canvas.shift(0, 0);
        pin = Pin.of(owner, element);
    }

    private void holdPinned() {
        Pin now = pin == null ? null : Pin.of(pin.page(), pin.element());
        if (pin != null && now != null) {
            canvas.shift(
                    pin.box().x() - now.box().x(), pin.box().y() - now.box().y());
        }
        pin = isLaidOut() ? null : now;
    }

    private boolean isLaidOut() {
        return page.pages().allMatch(GraphPage::isLaidOut);
    }

    void showSelection() {
        selectionWanted = !isLaidOut();
        if (!selectionWanted) {
            List<PlacedPiece> path = selectedPath();
            bringIntoView(path, true);
            if (!path.isEmpty()) {
                followedKey = activeKey;
                touchedAt = System.nanoTime();
            }
        }
    }

    private List<PlacedPiece> selectedPath() {
        return bench.session()
                .selected()
                .map(selected -> GraphPath.to(page.inFocus(), selected))
                .orElse(List.of());
    }

    /** Names the way to what is running or else to the selection, and keeps what is running in view. */
    void showPath() {
        active = bench.overlay().isLive() ? GraphPath.active(page) : List.of();
        breadcrumbs.show(active.isEmpty() ? selectedPath() : active);
        activeKey = active.isEmpty()
                ? ""
                : new NodeIds().keyOf(active.get(active.size() - 1).piece().element());
        followActive();
    }

    /** Brings what is running into view once for each change, as soon as the designer is not busy with the view. */
    private void followActive() {
        if (!activeKey.equals(followedKey) && !selectionWanted && isLeftAlone()) {
            followedKey = activeKey;
            bringIntoView(active, false);
            unfoldScores();
        }
    }

    /**
     * Opens a running utility selector in place, since its scores say why the agent does what it does. Each opens once
     * and stays so, which keeps the graph from jumping as branches come and go, and leaves it to the designer to fold.
     */
    private void unfoldScores() {
        if (active.isEmpty()) {
            return;
        }
        PlacedPiece last = active.get(active.size() - 1);
        Element holder = last.piece().element();
        if (last.page()
                        .innerOf(holder)
                        .filter(inner -> inner.is(Definitions.UTILITY))
                        .isPresent()
                && unfoldedOnce.add(activeKey)) {
            // The graph grows to the right, so that the branches that outrank this one stay in view.
            page.diagram().pieces().stream()
                    .min(Comparator.comparingDouble(piece -> piece.box().x()))
                    .ifPresent(leftmost -> pin(page, leftmost.element()));
            last.page().unfolded.open(holder);
            page.refresh();
        }
    }

    private boolean isLeftAlone() {
        return System.nanoTime() - touchedAt > GRACE_NANOS
                && floating.getChildren().isEmpty()
                && !gestures.isDragging();
    }

    /** Shows a whole path if it fits, or else its end. If that takes a move, it also shows as much of the way there as fits. */
    private void bringIntoView(List<PlacedPiece> path, boolean withInset) {
        if (path.isEmpty()) {
            return;
        }
        PlacedPiece last = path.get(path.size() - 1);
        Box wanted = withInset ? last.extent() : last.trimmed();
        Box view = canvas.view();
        Box whole = path.stream().map(PlacedPiece::trimmed).reduce(wanted, Box::union);
        boolean fits = whole.width() <= view.width() && whole.height() <= view.height();
        if (!withInset && !view.holds(fits ? whole : wanted)) {
            path.forEach(step -> canvas.scrollTo(step.trimmed()));
        }
        canvas.scrollTo(wanted);
    }

    /** Turns to the page of another definition or part, with breadcrumbs that lead back here. */
    void goInto(Address subject) {
        EditorSession session = bench.session();
        wayIn = session.selected();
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
    void returnFrom(Element inner) {
        Optional<Element> holder =
                inner.parent().filter(parent -> page.subject().contains(Address.of(parent)));
        holder.or(() -> wayIn.flatMap(bench.session()::follow))
                .ifPresent(piece -> bench.session().select(Address.of(piece)));
    }

    @Override
    public Box bounds() {
        return page.bounds();
    }

    @Override
    public Box anchor() {
        return page.diagram().start().map(DiagramItem::box).orElse(page.bounds());
    }

    @Override
    public void paint(Brush brush, Box view, double scale) {
        page.paint(brush, view, scale);
        gestures.paint(brush);
    }

    @Override
    public void sketch(Brush brush, double pixelWidth, double pixelHeight) {
        if (blocks == null) {
            blocks = Minimap.blocksOf(PlacedPiece.allIn(page).map(PlacedPiece::box), pixelWidth, pixelHeight);
        }
        page.diagram().sketch(brush);
        blocks.forEach(block -> brush.fill(block, 0, Tone.WIRE));
        Minimap.blocksOf(active.stream().map(PlacedPiece::box), pixelWidth, pixelHeight)
                .forEach(block -> brush.fill(block, 0, Tone.ACCENT));
    }
}
