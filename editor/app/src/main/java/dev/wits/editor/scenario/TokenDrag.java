package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.LevelPlace;
import dev.wits.workspace.scenario.ScenarioEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;

/** Tokens being dragged. They keep their places among each other, and land on the centres of cells. */
record TokenDrag(EditorSession session, ScenarioPage page, List<MapToken> tokens, Point2D from) implements Drag {
    private LevelCell landing(MapToken token, Point2D at) {
        LevelCell shift = ActiveTool.cellAt(at.subtract(from));
        return LevelCell.at(token.x() + shift.x(), token.y() + shift.y());
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        tokens.forEach(token -> NewTokenDrag.mark(brush, page, landing(token, at)));
    }

    @Override
    public void drop(Point2D at) {
        Map<Address, LevelPlace> places = new LinkedHashMap<>();
        tokens.forEach(token -> places.put(Address.of(token.element()), page.placeOf(landing(token, at))));
        session.apply(ScenarioEdits.move(places));
    }

    @Override
    public boolean carries(Element element) {
        return tokens.stream().anyMatch(token -> token.element().equals(element));
    }
}
