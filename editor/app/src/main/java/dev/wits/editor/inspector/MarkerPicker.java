package dev.wits.editor.inspector;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.canvas.ResizableCanvas;
import dev.wits.editor.session.Workbench;
import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.Point;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.scenario.LevelFiles;
import dev.wits.workspace.scenario.LevelMarkers;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.Staging;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A small map of the level, on which a click picks the name of a marker, a route or a door. */
final class MarkerPicker extends ResizableCanvas {
    private static final double MARGIN = 10;
    private static final double REACH = 12;

    /** A larger level is sampled, since its cells would be smaller than a pixel. */
    private static final int MOST_CELLS_ACROSS = 128;

    private final Workbench bench;
    private List<Object> drawnFrom = List.of();
    private LevelMarkers level = new LevelMarkers(Map.of(), Optional.empty());
    private Box extent = new Box(0, 0, 1, 1);
    private String chosen = "";
    private String hovered = "";

    MarkerPicker(Workbench bench, Consumer<String> pick) {
        super(bench.theme());
        this.bench = bench;
        getStyleClass().add("marker-picker");
        setAccessibleText("A map of the level's markers. The field above lists their names.");
        setOnMouseMoved(event -> hover(nameAt(event).orElse("")));
        setOnMouseExited(event -> hover(""));
        setOnMouseClicked(event -> nameAt(event).ifPresent(pick));
    }

    /** Shows the scenario that an element stands in, or else the one that is played. Returns whether that has markers. */
    boolean show(Element element, String name) {
        Optional<Element> scenario = Optional.of(NodeIds.definitionOf(element))
                .filter(definition -> definition.is(Definitions.SCENARIO))
                .or(new Staging(bench.workspace())::scenario);
        if (scenario.isEmpty()) {
            return false;
        }
        LevelSource source = new LevelFiles(bench.workspace()).of(scenario.get());
        List<Object> latest = List.of(scenario.get().xml(), source);
        if (!latest.equals(drawnFrom)) {
            drawnFrom = latest;
            level = LevelMarkers.of(scenario.get(), source);
            extent = level.grid()
                    .map(grid -> new Box(-0.5, -0.5, grid.width(), grid.height()))
                    .orElseGet(this::aroundMarkers);
        }
        chosen = name.strip();
        repaint();
        return !level.places().isEmpty();
    }

    private Box aroundMarkers() {
        List<Point> all = level.places().values().stream().flatMap(List::stream).toList();
        DoubleSummaryStatistics xs = all.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = all.stream().mapToDouble(Point::y).summaryStatistics();
        return new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()).grown(2);
    }

    private void hover(String name) {
        hovered = name;
        setCursor(name.isEmpty() ? Cursor.DEFAULT : Cursor.HAND);
        repaint();
    }

    private double scale() {
        return Math.min((getWidth() - 2 * MARGIN) / extent.width(), (getHeight() - 2 * MARGIN) / extent.height());
    }

    /** Returns where a place of the level, in metres, is drawn. */
    Point2D at(double x, double y) {
        return new Point2D(
                getWidth() / 2 + (x - extent.centerX()) * scale(), getHeight() / 2 + (y - extent.centerY()) * scale());
    }

    private Optional<String> nameAt(MouseEvent event) {
        ToDoubleFunction<Map.Entry<String, List<Point>>> distance = named -> named.getValue().stream()
                .mapToDouble(place -> at(place.x(), place.y()).distance(event.getX(), event.getY()))
                .min()
                .orElseThrow();
        return level.places().entrySet().stream()
                .min(Comparator.comparingDouble(distance))
                .filter(named -> distance.applyAsDouble(named) <= REACH)
                .map(Map.Entry::getKey);
    }

    @Override
    protected void paint(CanvasBrush pen) {
        pen.graphics().clearRect(0, 0, getWidth(), getHeight());
        Box well = new Box(0, 0, getWidth(), getHeight());
        pen.fill(well, 6, Tone.CANVAS);
        pen.outline(well.grown(-0.5), 6, Tone.BORDER, 1);
        level.grid().ifPresent(grid -> paintWalls(pen, grid));
        level.places().keySet().forEach(name -> paintMarkers(pen, name, Tone.MUTED, false));
        paintMarkers(pen, chosen, Tone.ACCENT, true);
        if (level.places().containsKey(hovered)) {
            paintMarkers(pen, hovered, Tone.ATTENTION, true);
            String name = TextStyle.DETAIL.shorten(hovered, getWidth() - 40);
            double width = TextStyle.DETAIL.width(name) + 16;
            Box tag = new Box(well.centerX() - width / 2, well.centerY() - 10, width, 20);
            pen.fill(tag, 10, Tone.RAISED);
            pen.centred(name, tag, TextStyle.DETAIL, Tone.TEXT);
        }
    }

    private void paintWalls(CanvasBrush pen, LevelData grid) {
        int step = 1 + Math.max(grid.width(), grid.height()) / MOST_CELLS_ACROSS;
        Path2D walls = new Path2D.Double();
        for (int y = 0; y < grid.height(); y += step) {
            for (int x = 0; x < grid.width(); x += step) {
                if (grid.isWall(x, y)) {
                    Point2D corner = at(x - 0.5, y - 0.5);
                    walls.append(
                            new Rectangle2D.Double(corner.getX(), corner.getY(), step * scale(), step * scale()),
                            false);
                }
            }
        }
        pen.fill(walls, Tone.BORDER);
    }

    private void paintMarkers(CanvasBrush pen, String name, Tone tone, boolean joined) {
        Point2D before = null;
        for (Point place : level.places().getOrDefault(name, List.of())) {
            Point2D here = at(place.x(), place.y());
            if (joined && before != null) {
                pen.line(before.getX(), before.getY(), here.getX(), here.getY(), tone.at(0.6), 1.5);
            }
            pen.disc(here.getX(), here.getY(), joined ? 4 : 2.5, tone);
            before = here;
        }
    }
}
