package dev.wits.editor.scenario;

import dev.wits.diagram.scenario.MapBackground;
import dev.wits.diagram.scenario.MapRegion;
import dev.wits.editor.session.EditorSession;
import dev.wits.program.value.Point;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.ScenarioEdits;
import dev.wits.workspace.scenario.ScenarioPalette;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point2D;

/** Draws, finds and reshapes the regions on a scenario's page. */
record RegionEditor(ScenarioPage page, EditorSession session) {
    /** Returns where a region's corner goes, in metres: between cells, where nobody stands, or on a mesh every half metre. */
    Point cornerAt(Point2D point) {
        DoubleUnaryOperator snap =
                page.hasMesh() ? metres -> Math.round(2 * metres) / 2.0 : metres -> Math.floor(metres) + 0.5;
        return new Point(
                snap.applyAsDouble(point.getX() / MapBackground.CELL),
                snap.applyAsDouble(point.getY() / MapBackground.CELL),
                0);
    }

    /** Adds a region and selects it. On a mesh it takes the heights of the storey on show. */
    void draw(Outline outline) {
        MapBackground ground = page.diagram().ground();
        double bottom = ground instanceof MeshBackground mesh ? mesh.base() : Double.NEGATIVE_INFINITY;
        double top = ground instanceof MeshBackground mesh ? mesh.ceiling() : Double.POSITIVE_INFINITY;
        session.apply(ScenarioPalette.drawRegion(page.element(), outline, bottom, top, ground.space()))
                .ifPresent(session::select);
    }

    void reshape(MapRegion region, Outline outline) {
        session.apply(ScenarioEdits.reshape(
                Address.of(region.element()), outline, page.diagram().ground().space()));
    }

    /** Returns the handles of the one selected region, if it is in the storey on show. */
    Optional<RegionHandles> handles(List<Element> selection) {
        return page.diagram()
                .shownRegions()
                .filter(region -> selection.equals(List.of(region.element())) && page.hand.tool() == Tool.SELECT)
                .findFirst()
                .map(region -> new RegionHandles(page, region));
    }

    Optional<Element> smallestAt(Point2D point) {
        return page.diagram()
                .shownRegions()
                .filter(region -> region.encloses(point.getX(), point.getY()))
                .min(Comparator.comparingDouble(
                        region -> region.whole().width() * region.whole().height()))
                .map(MapRegion::element);
    }
}
