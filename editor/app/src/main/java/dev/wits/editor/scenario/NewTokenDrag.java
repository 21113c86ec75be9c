package dev.wits.editor.scenario;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Drag;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.schema.value.Outline;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.scenario.LevelCell;
import javafx.geometry.Point2D;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** An entry being dragged in from the palette. */
record NewTokenDrag(ScenarioPage page, PaletteEntry entry) implements Drag {
    /** Shows the cell where something would land, crossed out if it could not stand there. */
    static void mark(Brush brush, ScenarioPage page, LevelCell cell) {
        Box box = ActiveTool.boxOf(cell);
        double height = page.placeOf(cell).height().orElse(0);
        boolean open =
                page.diagram().ground().objectionTo(cell.x(), cell.y(), height).isEmpty();
        Tone tone = open ? Tone.ACCENT : Tone.FAILURE;
        brush.fill(box, 3, tone.at(0.3));
        brush.outline(box, 3, tone, 1.5);
        if (!open) {
            brush.symbol(MaterialDesignC.CLOSE_THICK, box.centerX(), box.centerY(), 14, tone);
        }
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        if (entry.type().equals(TestSteps.REGION)) {
            RegionHandles.paintOutline(brush, squareAt(at), page.canvas().scale());
        } else {
            mark(brush, page, ActiveTool.cellAt(at));
        }
        Drag.ghost(brush, DisplayText.of(entry.name()), at);
    }

    @Override
    public void drop(Point2D at) {
        page.hand.take(Tool.SELECT);
        if (entry.type().equals(TestSteps.REGION)) {
            page.regions.draw(squareAt(at));
        } else {
            page.place(entry, ActiveTool.cellAt(at));
        }
    }

    /** Returns the outline that a region starts with: five cells each way. */
    private static Outline squareAt(Point2D at) {
        LevelCell middle = ActiveTool.cellAt(at);
        return Outline.between(new Point(-2.5, -2.5, 0), new Point(2.5, 2.5, 0)).moved(middle.x(), middle.y());
    }
}
