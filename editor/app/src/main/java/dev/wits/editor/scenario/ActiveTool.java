package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.schema.value.Outline;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.ScenarioPalette;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * The tool or the palette's entry that the designer holds. While that is anything but Select, it takes the left button
 * before the canvas can select or pan with it.
 */
final class ActiveTool {
    private final ScenarioPage page;
    private final GraphCanvas canvas;
    private final Runnable changed;

    /** Strokes that have ended, which are shown until the level on show has them. */
    private final List<Stroke> drying = new ArrayList<>();

    private Tool tool = Tool.SELECT;
    private @Nullable PaletteEntry entry;
    private @Nullable Stroke stroke;
    private RegionSketch sketch = new RegionSketch();
    private @Nullable LevelCell pointer;

    /** Whether the press that is going on is its own. */
    private boolean pressed;

    ActiveTool(ScenarioPage page, Runnable changed) {
        this.page = page;
        this.canvas = page.canvas();
        this.changed = changed;
        canvas.addEventFilter(MouseEvent.MOUSE_MOVED, this::hover);
        canvas.addEventFilter(MouseEvent.MOUSE_EXITED, event -> pointAt(null));
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        canvas.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        canvas.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        canvas.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    static LevelCell cellAt(Point2D point) {
        return LevelCell.at(point.getX() / MapBackground.CELL, point.getY() / MapBackground.CELL);
    }

    static Box boxOf(LevelCell cell) {
        return MapBackground.boxOf(cell.x(), cell.y(), cell.x(), cell.y());
    }

    Tool tool() {
        return tool;
    }

    /** Returns what the next click places. */
    Optional<PaletteEntry> entry() {
        return Optional.ofNullable(entry);
    }

    Optional<LevelCell> pointer() {
        return Optional.ofNullable(pointer);
    }

    void take(Tool wanted) {
        hold(wanted, null);
    }

    void take(PaletteEntry wanted) {
        if (wanted.type().equals(TestSteps.REGION)) {
            take(Tool.REGION);
        } else {
            hold(Tool.SELECT, wanted);
        }
    }

    private void hold(Tool newTool, @Nullable PaletteEntry newEntry) {
        tool = newTool;
        entry = newEntry;
        stroke = null;
        sketch = new RegionSketch();
        canvas.setCursor(isBusy() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        canvas.repaint();
        changed.run();
    }

    private boolean isBusy() {
        return tool != Tool.SELECT || entry != null;
    }

    /** Hears that the level on show has every stroke that has ended. */
    void dry() {
        drying.clear();
    }

    void paint(Brush brush) {
        page.level()
                .ifPresent(level -> Stream.concat(drying.stream(), Stream.ofNullable(stroke))
                        .forEach(wet -> wet.paint(brush, level)));
        if (tool == Tool.REGION) {
            sketch.paint(brush, canvas.scale());
        } else if (isBusy() && pointer != null) {
            brush.fill(boxOf(pointer), 0, Tone.ACCENT.at(0.25));
            brush.outline(boxOf(pointer), 0, Tone.ACCENT, 1.5 / canvas.scale());
        }
    }

    private LevelCell follow(MouseEvent event) {
        LevelCell cell = cellAt(canvas.toDiagram(event.getX(), event.getY()));
        pointAt(cell);
        if (tool == Tool.REGION) {
            sketch.pointAt(cornerAt(event));
            canvas.repaint();
        }
        return cell;
    }

    private Point cornerAt(MouseEvent event) {
        return page.regions.cornerAt(canvas.toDiagram(event.getX(), event.getY()));
    }

    private void finish(Outline outline) {
        take(Tool.SELECT);
        page.regions.draw(outline);
    }

    private void pointAt(@Nullable LevelCell cell) {
        if (!Objects.equals(cell, pointer)) {
            pointer = cell;
            changed.run();
            if (isBusy()) {
                canvas.repaint();
            }
        }
    }

    private void hover(MouseEvent event) {
        follow(event);
        if (isBusy()) {
            event.consume();
        }
    }

    private void press(MouseEvent event) {
        // The minimap has consumed a press that was on it.
        if (event.getButton() != MouseButton.PRIMARY || event.isConsumed() || !isBusy()) {
            return;
        }
        pressed = true;
        event.consume();
        canvas.requestFocus();
        LevelCell cell = follow(event);
        if (entry != null) {
            place(entry, cell);
        } else if (tool == Tool.REGION) {
            sketch.press(cornerAt(event));
        } else {
            stroke = new Stroke(tool, cell);
            canvas.repaint();
        }
    }

    private void drag(MouseEvent event) {
        LevelCell cell = follow(event);
        if (pressed) {
            event.consume();
        }
        if (stroke != null) {
            stroke.reach(cell, event.isShiftDown());
            canvas.repaint();
        }
    }

    private void release(MouseEvent event) {
        if (pressed && event.getButton() == MouseButton.PRIMARY) {
            drag(event);
            pressed = false;
            if (tool == Tool.REGION && sketch.isBegun()) {
                sketch.release(cornerAt(event)).ifPresent(this::finish);
            }
            Stroke ended = stroke;
            stroke = null;
            if (ended != null && page.paint(ended)) {
                drying.add(ended);
            }
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && isBusy()) {
            take(stroke == null && !sketch.isBegun() ? Tool.SELECT : tool);
        } else if (event.getCode() == KeyCode.ENTER && tool == Tool.REGION) {
            sketch.polygon().ifPresent(this::finish);
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && entry != null) {
            Box view = canvas.view();
            place(entry, pointer().orElse(cellAt(new Point2D(view.centerX(), view.centerY()))));
            event.consume();
        }
    }

    /** A route has many markers, so the hand goes on holding the next. */
    private void place(PaletteEntry held, LevelCell cell) {
        page.place(held, cell)
                .filter(placed -> placed.is(TestSteps.MARKER))
                .ifPresentOrElse(
                        marker -> take(ScenarioPalette.another(marker.value("Name"))), () -> take(Tool.SELECT));
    }
}
