package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.MeshLevel;
import dev.wits.workspace.scenario.MeshPlan;
import java.awt.geom.Rectangle2D;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/**
 * A scenario's mesh as the screen shows it, a storey at a time.
 *
 * @param chosen gives the storey on show
 */
record MeshBackground(LevelSource source, MeshLevel level, MeshPlan plan, IntSupplier chosen, Consumer<Brush> wetPaint)
        implements SourcedGround {
    /** How far a region must reach into a storey to show in it, in metres. */
    private static final double OVERLAP = 0.1;

    private int storey() {
        return Math.min(chosen.getAsInt(), plan.storeys().size() - 1);
    }

    @Override
    public int width() {
        return (int) Math.ceil(plan.extent().getWidth() / CELL);
    }

    @Override
    public int height() {
        return (int) Math.ceil(plan.extent().getHeight() / CELL);
    }

    @Override
    public Box extent() {
        Rectangle2D extent = plan.extent();
        return new Box(extent.getX(), extent.getY(), extent.getWidth(), extent.getHeight());
    }

    @Override
    public boolean shows(double height) {
        return Storey.indexAt(height, plan.storeys()) == storey();
    }

    @Override
    public boolean shows(double bottom, double top) {
        return bottom < ceiling() - OVERLAP && top > base() + OVERLAP;
    }

    /** Returns the height at which the storey on show begins. The lowest has no end below. */
    double base() {
        return storey() == 0
                ? Double.NEGATIVE_INFINITY
                : plan.storeys().get(storey() - 1).top();
    }

    double ceiling() {
        return storey() == plan.storeys().size() - 1
                ? Double.POSITIVE_INFINITY
                : plan.storeys().get(storey()).top();
    }

    @Override
    public String objectionTo(double x, double y, double height) {
        return level.isOnNavmesh(x, y, height) ? "" : "off the navmesh";
    }

    @Override
    public OptionalDouble floorAt(int x, int y) {
        return OptionalDouble.of(level.floorAt(x, y, plan.storeys(), storey())
                .orElse(plan.storeys().get(storey()).floor()));
    }

    @Override
    public void paintWalls(Brush brush, Box view, double scale) {
        brush.fill(plan.footprint(), Tone.WIRE.at(0.15));
        for (MeshPlan.Sheet below : plan.sheets().subList(0, storey())) {
            brush.stroke(below.walls(), Tone.WIRE.at(0.35), 1 / scale);
        }
        MeshPlan.Sheet sheet = plan.sheets().get(storey());
        sheet.floors()
                .forEach((lightness, floors) -> brush.fill(
                        floors,
                        Tone.WIRE.at(0.15 + 0.01 * (lightness - sheet.floors().firstKey()))));
        brush.fill(sheet.navmesh(), Tone.ACCENT.at(0.14));
        for (MeshPlan.Sheet above :
                plan.sheets().subList(storey() + 1, plan.sheets().size())) {
            brush.fill(above.navmesh(), Tone.MUTED.at(0.22));
            brush.dash(above.walls(), Tone.MUTED.at(0.6), 1 / scale);
        }
        sheet.links()
                .forEach((layer, arrows) -> brush.stroke(arrows, toneOf(layer).at(0.85), 1.2 / scale));
        brush.stroke(sheet.walls(), Tone.MUTED, 1.5 / scale);
    }

    /** The kinds of jump have the colours that they have in the world view. */
    private static Tone toneOf(String layer) {
        return switch (layer) {
            case "Jumps up" -> Tone.SUCCESS;
            case "Jumps across" -> Tone.ATTENTION;
            default -> Tone.NOTE;
        };
    }
}
