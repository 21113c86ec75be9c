package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scenario.MapRegion;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.session.EditorSession;
import dev.wits.program.value.Space;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.LevelPlace;
import dev.wits.workspace.scenario.ScenarioEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** Tokens and regions being dragged. They move by whole metres, and tokens land on the centres of cells. */
record TokenDrag(EditorSession session, ScenarioPage page, List<MapToken> tokens, List<MapRegion> regions, Point2D from)
        implements Drag {
    private LevelCell landing(MapToken token, Point2D at) {
        LevelCell shift = ActiveTool.cellAt(at.subtract(from));
        return LevelCell.at(token.x() + shift.x(), token.y() + shift.y());
    }

    private Outline landing(MapRegion region, Point2D at) {
        LevelCell shift = ActiveTool.cellAt(at.subtract(from));
        return region.outline().moved(shift.x(), shift.y());
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        regions.forEach(region -> RegionHandles.paintOutline(
                brush, landing(region, at), page.canvas().scale()));
        tokens.forEach(token -> NewTokenDrag.mark(brush, page, landing(token, at)));
    }

    @Override
    public void drop(Point2D at) {
        Map<Address, LevelPlace> places = new LinkedHashMap<>();
        tokens.forEach(token -> places.put(Address.of(token.element()), page.placeOf(landing(token, at))));
        Space space = page.diagram().ground().space();
        Stream<Edit> ofRegions = regions.stream()
                .filter(region -> !landing(region, at).equals(region.outline()))
                .map(region -> ScenarioEdits.reshape(Address.of(region.element()), landing(region, at), space));
        Stream.concat(ofRegions, places.isEmpty() ? Stream.empty() : Stream.of(ScenarioEdits.move(places)))
                .reduce((first, second) -> first.then(unused -> second))
                .ifPresent(edit -> session.apply(edit.labelled("Move")));
    }

    @Override
    public boolean carries(Element element) {
        return Stream.concat(tokens.stream(), regions.stream())
                .anyMatch(piece -> piece.element().equals(element));
    }
}
