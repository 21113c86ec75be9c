package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Collects the kit's drawing of an empty mesh level as a few outlines for each storey, for a page to colour. */
public final class MeshPlan implements Shapes {
    /** The upper bits of a colour's blue, which tell enough shades apart. */
    private static final int SHADES = 0xFC;

    private final double unitsPerMetre;
    private final double scale;
    private final Rectangle2D extent = new Rectangle2D.Double();
    private final Path2D footprint = new Path2D.Float();
    private final List<Storey> storeys = new ArrayList<>();
    private final List<Sheet> sheets = new ArrayList<>();
    private List<Sheet> inHand = List.of();
    private String layer = "";

    /**
     * One storey.
     *
     * @param floors by how light the kit draws them, from 0 to 255, which grows with their height
     * @param links the arrows, by the name of their layer
     */
    public record Sheet(
            SortedMap<Integer, Path2D> floors, Path2D walls, Path2D navmesh, SortedMap<String, Path2D> links) {}

    MeshPlan(double unitsPerMetre, double toAMetre) {
        this.unitsPerMetre = unitsPerMetre;
        this.scale = toAMetre / unitsPerMetre;
    }

    public Rectangle2D extent() {
        return extent;
    }

    /** Returns the navmesh of all storeys together. */
    public Path2D footprint() {
        return footprint;
    }

    /** Returns them with heights in metres. */
    public List<Storey> storeys() {
        return storeys;
    }

    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public void bounds(double x, double y, double width, double height) {
        extent.setRect(scale * x, scale * y, scale * width, scale * height);
    }

    @Override
    public void storey(double floor, double top) {
        storeys.add(new Storey(floor / unitsPerMetre, top / unitsPerMetre));
        sheets.add(new Sheet(new TreeMap<>(), new Path2D.Float(), new Path2D.Float(), new TreeMap<>()));
    }

    @Override
    public void heights(double low, double high) {

        inHand = List.copyOf(sheets.subList(
                Storey.indexAt(Math.min(low, high) / unitsPerMetre, storeys),
                Storey.indexAt(Math.max(low, high) / unitsPerMetre, storeys) + 1));
    }

    @Override
    public void layer(String name) {
        layer = name;
    }

    @Override
    public void polygon(double[] corners, int color) {
        int count = corners.length / 2;
        double area = 0;
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            area += corners[2 * i] * corners[2 * next + 1] - corners[2 * next] * corners[2 * i + 1];
        }
        Path2D outline = new Path2D.Float();
        outline.moveTo(scale * corners[0], scale * corners[1]);
        // Two that overlap and run opposite ways round would leave a hole.
        for (int i = 1; i < count; i++) {
            int corner = area < 0 ? count - i : i;
            outline.lineTo(scale * corners[2 * corner], scale * corners[2 * corner + 1]);
        }
        outline.closePath();
        for (Sheet sheet : inHand) {
            if (layer.equals(Shape.LEVEL)) {
                sheet.floors()
                        .computeIfAbsent(color & SHADES, unused -> new Path2D.Float())
                        .append(outline, false);
            } else {
                sheet.navmesh().append(outline, false);
                footprint.append(outline, false);
            }
        }
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int color) {
        if (!layer.startsWith(NavmeshParts.NAVMESH.name())) {
            for (Sheet sheet : inHand) {
                Path2D path = layer.equals(Shape.LEVEL)
                        ? sheet.walls()
                        : sheet.links().computeIfAbsent(layer, unused -> new Path2D.Float());
                path.moveTo(scale * fromX, scale * fromY);
                path.lineTo(scale * toX, scale * toY);
            }
        }
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int color) {}

    @Override
    public void circle(double x, double y, double radius, int color) {}

    @Override
    public void ring(double x, double y, double radius, int color) {}

    @Override
    public void text(double x, double y, String text, int color) {}

    @Override
    public void entity(Entity entity, double radius, int color) {}
}
