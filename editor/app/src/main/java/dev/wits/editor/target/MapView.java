package dev.wits.editor.target;

import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.canvas.ResizableCanvas;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.program.value.Point;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Candidate;
import dev.wits.testkit.preview.TargetPreview.Zone;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scoring.ScoringEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The map itself. Figures, walls and regions are dragged on it, and so are the corners of polygons, which alone are in the file. */
public final class MapView extends ResizableCanvas {
    private static final double CLOSEST = 100;

    private final EditorSession session;
    private final Consumer<PreviewWorld> changed;
    private final Runnable selectionChanged;
    private PreviewWorld ground = new PreviewWorld(List.of(), List.of());
    private TargetPreview preview = TargetPreview.EMPTY;
    private MapScale scale = new MapScale(0, 0, 1, Point2D.ZERO);
    private MapLevel level = MapLevel.OPEN;
    private double zoom = 1;
    private Point2D shift = Point2D.ZERO;
    private Point2D grabbed = Point2D.ZERO;
    private @Nullable Element highlighted;
    private @Nullable MapHandle selected;
    private @Nullable Point selectedPlace;
    private @Nullable MapHandle held;
    private @Nullable Zone reshaped;

    MapView(Workbench bench, Consumer<PreviewWorld> changed, Runnable selectionChanged) {
        super(bench.theme());
        this.session = bench.session();
        this.changed = changed;
        this.selectionChanged = selectionChanged;
        setId("target-map");
        setFocusTraversable(true);
        setAccessibleText("Map. Space goes to the next figure, and the arrow keys move it.");
        setOnMouseMoved(event -> setCursor(gripAt(event).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> release());
        setOnKeyPressed(KeyBindings.plain()
                .on(KeyCode.SPACE, this::selectNext)
                .on(KeyCode.ESCAPE, () -> select(null))
                .on(KeyCode.DELETE, this::removeSelected)
                .on(KeyCode.LEFT, () -> nudge(-1, 0))
                .on(KeyCode.RIGHT, () -> nudge(1, 0))
                .on(KeyCode.UP, () -> nudge(0, -1))
                .on(KeyCode.DOWN, () -> nudge(0, 1)));
        setOnScroll(event -> {
            Point2D pointed = scale.groundAt(event.getX(), event.getY());
            zoom = Math.max(0.1, Math.min(CLOSEST, zoom * Math.pow(1.004, event.getDeltaY())));
            resized();
            pan(pointed, event.getX(), event.getY());
        });
    }

    /** Returns where a place on the ground lies on the screen. */
    public Point2D toScreen(double x, double y) {
        return localToScreen(scale.at(x, y));
    }

    void show(PreviewWorld latest) {
        ground = latest;
        if (selected != null && selected.index() >= (selected.isOfWall() ? latest.walls() : latest.figures()).size()) {
            selected = null;
        }
        repaint();
    }

    void show(MapLevel latest) {
        level = latest;
        resized();
    }

    /** Shows the whole map again, with nothing selected. */
    void startOver() {
        zoom = 1;
        shift = Point2D.ZERO;
        selected = null;
        selectedPlace = null;
        resized();
    }

    /** Brings a place under a pixel. */
    private void pan(Point2D place, double x, double y) {
        shift = shift.add(place.subtract(scale.groundAt(x, y)));
        resized();
    }

    private void pull(MapHandle handle, Point to) {
        PreviewWorld pulled = handle.pulled(ground, to);
        List<PreviewBody> figures = new ArrayList<>(pulled.figures());
        if (handle.kind() == MapHandle.Kind.FIGURE) {
            figures.set(handle.index(), level.settle(figures.get(handle.index())));
        }
        changed.accept(pulled.withFigures(figures));
    }

    void show(TargetPreview latest) {
        preview = latest;
        resized();
    }

    /** Brings out the zone of a filter. */
    void highlight(Element filter) {
        highlighted = filter;
        repaint();
    }

    /** It takes the keyboard too, so that no field goes on showing another figure's trait. */
    void select(@Nullable MapHandle grip) {
        requestFocus();
        selected = grip;
        selectedPlace = null;
        selectionChanged.run();
    }

    OptionalInt selectedFigure() {
        return selected != null && selected.isOfFigure() ? OptionalInt.of(selected.index()) : OptionalInt.empty();
    }

    Optional<Candidate> selectedCandidate() {
        PreviewBody figure = selectedFigure().isPresent()
                ? ground.figures().get(selectedFigure().getAsInt())
                : null;
        Point place = figure != null && figure.kind() == PreviewBody.Kind.MARKER
                ? new Point(figure.x(), figure.y(), 0)
                : selectedPlace;
        return preview.candidates().stream()
                .filter(candidate -> candidate.figure() == null
                        ? new Point(candidate.x(), candidate.y(), 0).equals(place)
                        : figure != null && candidate.figure().name().equals(figure.name()))
                .findFirst();
    }

    /** Anything can be removed but the agent. */
    boolean canRemove() {
        return selected != null && (selected.isOfWall() || selected.index() > 0);
    }

    void removeSelected() {
        if (selected != null && canRemove()) {
            PreviewWorld without = selected.removed(ground);
            select(null);
            changed.accept(without);
        }
    }

    /** The scale holds still during a drag, so that what is dragged stays under the pointer. */
    @Override
    protected void resized() {
        if (held == null) {
            scale = level.extent()
                    .map(extent -> MapScale.fitting(getWidth(), getHeight(), extent))
                    .orElseGet(() -> MapScale.fitting(getWidth(), getHeight(), ground, preview))
                    .zoomed(zoom, shift);
        }
        repaint();
    }

    private Optional<MapHandle> gripAt(MouseEvent event) {
        return MapHandle.at(new Point2D(event.getX(), event.getY()), scale, ground, preview, selectedFigure());
    }

    private void press(MouseEvent event) {
        requestFocus();
        // Or the tabs around it would take the keyboard back.
        event.consume();
        grabbed = scale.groundAt(event.getX(), event.getY());
        MapHandle grip = gripAt(event).orElse(null);
        if (grip != null && grip.kind() == MapHandle.Kind.CORNER) {
            Zone zone = preview.zones().get(grip.index());
            if (event.getClickCount() == 2) {
                write(Polygons.without(zone, grip.part()));
            } else {
                held = grip;
            }
        } else if (grip != null) {
            held = grip;
            select(grip.kind() == MapHandle.Kind.REGION_CORNER ? null : grip);
        } else {
            selected = null;
            selectedPlace = preview.candidates().stream()
                    .map(candidate -> new Point(candidate.x(), candidate.y(), 0))
                    .filter(place -> scale.at(place).distance(event.getX(), event.getY()) <= MapHandle.REACH)
                    .min(Comparator.comparingDouble(place -> scale.at(place).distance(event.getX(), event.getY())))
                    .orElse(null);
            selectionChanged.run();
            if (event.getClickCount() == 2) {
                Polygons.withCornerAt(new Point2D(event.getX(), event.getY()), preview.zones(), scale)
                        .ifPresent(this::write);
            }
        }
    }

    private void drag(MouseEvent event) {
        if (event.isStillSincePress()) {
            return;
        }
        if (held == null) {
            pan(grabbed, event.getX(), event.getY());
            return;
        }
        Point to = scale.toGround(event.getX(), event.getY());
        if (held.kind() == MapHandle.Kind.REGION_CORNER) {
            if (held.index() < preview.regions().size()) {
                changed.accept(ground.with(held.pulled(preview.regions().get(held.index()), to)));
            }
        } else if (held.kind() != MapHandle.Kind.CORNER) {
            pull(held, to);
        } else if (held.index() < preview.zones().size()) {
            reshaped = Polygons.moved(preview.zones().get(held.index()), held.part(), to);
            repaint();
        }
    }

    private void release() {
        if (reshaped != null) {
            write(reshaped);
        }
        held = null;
        reshaped = null;
        resized();
    }

    private void write(Zone polygon) {
        session.follow(polygon.filter())
                .ifPresent(filter -> session.apply(ScoringEdits.setPoints(Address.of(filter), polygon.written())));
    }

    private void selectNext() {
        select(MapHandle.figure(
                (selectedFigure().orElse(-1) + 1) % Math.max(1, ground.figures().size())));
    }

    private void nudge(double right, double down) {
        selectedFigure().ifPresent(index -> {
            PreviewBody figure = ground.figures().get(index);
            pull(MapHandle.figure(index), new Point(figure.x() + right, figure.y() + down, 0));
        });
    }

    @Override
    protected void paint(CanvasBrush pen) {
        MapPainter painter = new MapPainter(pen, scale, preview);
        painter.grid();
        if (ground.level() != null) {
            level.paint(pen, scale, ground.figures().get(0));
            ground.level()
                    .regions()
                    .all()
                    .forEach(region ->
                            painter.region(region, session.declarations().space()));
        }
        painter.legend();
        preview.regions().forEach(painter::region);
        for (Zone zone : preview.zones()) {
            painter.zone(
                    reshaped != null && reshaped.filter().equals(zone.filter()) ? reshaped : zone,
                    zone.filter().equals(highlighted));
        }
        for (int i = 0; i < ground.walls().size(); i++) {
            painter.wall(ground.walls().get(i), selected != null && selected.isOfWall() && selected.index() == i);
        }
        selectedCandidate().filter(candidate -> selectedPlace != null).ifPresent(painter::selectedPoint);
        painter.points();
        for (int i = 0; i < ground.figures().size(); i++) {
            pen.setOpacity(
                    level.onOneStorey(ground.figures().get(0), ground.figures().get(i)) ? 1 : 0.4);
            painter.figure(
                    ground.figures().get(i),
                    ground.figures().get(0),
                    selectedFigure().equals(OptionalInt.of(i)));
        }
        pen.setOpacity(1);
        painter.result();
        painter.labels();
    }
}
