package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.Surface;
import dev.wits.world.mesh.tile.MeshLink;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Draws the navmesh of a mesh level, and its links. Each further size of body has a layer of its own, in outline. */
final class NavmeshPainter {
    /** How much of each kind a frame can carry. */
    private static final int MOST_POLYGONS = 20_000;

    private static final int MOST_EDGES = 10_000;
    private static final int MOST_LINKS = 5000;

    private final MeshWorld mesh;
    private final List<Storey> storeys;
    private final Set<MeshLink> fromIslets;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<MeshLink> links = new ArrayList<>();
    private int version = -1;

    /** What one size of body can walk on in one storey. */
    private record Sheet(String layer, double height, List<double[]> polygons, Set<Edge> edges, int edgeColor) {}

    private record Edge(Spot from, Spot to) {
        /** Two polygons that share an edge run along it in opposite ways. */
        static Edge between(Spot one, Spot other) {
            boolean inOrder = one.x() != other.x() ? one.x() < other.x() : one.y() < other.y();
            return inOrder ? new Edge(one, other) : new Edge(other, one);
        }
    }

    NavmeshPainter(MeshWorld mesh, List<Storey> storeys, Set<MeshLink> fromIslets) {
        this.mesh = mesh;
        this.fromIslets = fromIslets;
        this.storeys = storeys;
    }

    private static List<Figure> polygonsOf(Surface surface) {
        List<Figure> polygons = new ArrayList<>();
        surface.forEachPolygon(corners -> polygons.add(Figure.of(corners)));
        return polygons;
    }

    void draw(SpotShapes pen) {
        if (version != mesh.version()) {
            version = mesh.version();
            collect();
        }
        Shapes shapes = pen.shapes();
        boolean withEdges =
                sheets.stream().mapToInt(sheet -> sheet.edges().size()).sum() <= MOST_EDGES;
        for (Sheet sheet : sheets) {
            shapes.layer(sheet.layer());
            shapes.heights(sheet.height(), sheet.height());
            sheet.polygons().forEach(polygon -> shapes.polygon(polygon, Colors.faded(Colors.MESH, 0.1)));
            for (Edge edge : withEdges ? sheet.edges() : Set.<Edge>of()) {
                shapes.line(
                        edge.from().x(),
                        edge.from().y(),
                        edge.to().x(),
                        edge.to().y(),
                        sheet.edgeColor());
            }
        }
        links.stream().limit(MOST_LINKS).forEach(link -> drawLink(link, pen));
    }

    private void collect() {
        sheets.clear();
        for (int size = 0; size < mesh.surfaces().size(); size++) {
            List<Figure> polygons = polygonsOf(mesh.surfaces().get(size));
            for (Storey storey : storeys) {
                sheets.add(sheetOf(size, storey, polygons.subList(0, Math.min(polygons.size(), MOST_POLYGONS))));
            }
        }
        links.clear();
        Surface surface = mesh.surfaces().get(0);
        surface.forEachLink(link -> {
            if (!fromIslets.contains(link) || isReachedByTheGamesLink(link.from(), surface)) {
                links.add(link.name().isEmpty() ? links.size() : 0, link);
            }
        });
    }

    private boolean isReachedByTheGamesLink(Spot place, Surface surface) {
        return mesh.links().stream().anyMatch(link -> surface.connects(link.to(), place));
    }

    private static Sheet sheetOf(int size, Storey storey, List<Figure> polygons) {
        List<double[]> filled = new ArrayList<>();
        Set<Edge> edges = new LinkedHashSet<>();
        for (Figure polygon : polygons) {
            Figure part = polygon.between(storey.bottom(), storey.top());
            if (size == 0 && part.corners().size() >= 3) {
                filled.add(part.outline());
            }
            for (int i = 0; i < part.corners().size(); i++) {
                Edge edge = Edge.between(part.corner(i), part.corner(i + 1));
                if (!edges.add(edge) && size > 0) {
                    edges.remove(edge);
                }
            }
        }
        return size == 0
                ? new Sheet("Navmesh", storey.floor(), filled, edges, Colors.faded(Colors.MESH, 0.16))
                : new Sheet("Navmesh " + (size + 1), storey.floor(), filled, edges, Colors.faded(Colors.COST, 0.3));
    }

    private static void drawLink(MeshLink link, SpotShapes pen) {
        switch (link.kind()) {
            case JUMP_DOWN -> pen.layer("Jumps down").arrow(link.from(), link.to(), Colors.faded(Colors.LINK, 0.7));
            case JUMP_UP -> pen.layer("Jumps up").arrow(link.from(), link.to(), Colors.faded(Colors.OPEN, 0.7));
            case JUMP_ACROSS ->
                pen.layer("Jumps across").arrow(link.from(), link.to(), Colors.faded(Colors.ALERT, 0.7));
            case TELEPORT, PASSAGE -> {
                pen.layer("Links").ring(link.from(), 0.5, Colors.LINK);
                pen.arrow(link.from(), link.to(), Colors.LINK);
            }
        }
    }
}
