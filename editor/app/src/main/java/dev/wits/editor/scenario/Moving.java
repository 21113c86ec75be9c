package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scenario.Ground;
import dev.wits.diagram.scenario.Token;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.session.Session;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.Cell;
import dev.wits.workspace.scenario.ScenarioEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;

/** Tokens being dragged. They keep their places among each other, and land on the centres of cells. */
record Moving(Session session, Ground ground, List<Token> tokens, Point2D from) implements Drag {
    private Cell landing(Token token, Point2D at) {
        Cell shift = Hand.cellAt(at.subtract(from));
        return Cell.at(token.x() + shift.x(), token.y() + shift.y());
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        tokens.forEach(token -> Placing.mark(brush, ground, landing(token, at)));
    }

    @Override
    public void drop(Point2D at) {
        Map<Address, Cell> places = new LinkedHashMap<>();
        tokens.forEach(token -> places.put(Address.of(token.element()), landing(token, at)));
        session.apply(ScenarioEdits.move(places));
    }

    @Override
    public boolean carries(Element element) {
        return tokens.stream().anyMatch(token -> token.element().equals(element));
    }
}
