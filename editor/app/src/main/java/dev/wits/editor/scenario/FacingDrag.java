package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.ScenarioEdits;
import javafx.geometry.Point2D;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The handle in front of an entity, which is dragged round to turn it. */
record FacingDrag(EditorSession session, MapToken entity) implements Drag {
    /** The degrees between the headings that it stops at. */
    private static final int NOTCH = 15;

    private static final double KNOB = 6;

    private Point2D ahead(double degrees, double distance) {
        double angle = Math.toRadians(degrees);
        return new Point2D(Math.cos(angle), Math.sin(angle)).multiply(distance).add(middle());
    }

    private Point2D middle() {
        return new Point2D(entity.box().centerX(), entity.box().centerY());
    }

    boolean isAt(Point2D point) {
        return ahead(entity.facing(), MapToken.ARM).distance(point) <= KNOB + 2;
    }

    void paintHandle(Brush brush, double degrees) {
        Point2D root = ahead(degrees, MapToken.ARM / 2);
        Point2D knob = ahead(degrees, MapToken.ARM);
        brush.line(root.getX(), root.getY(), knob.getX(), knob.getY(), Tone.TEXT, 1.25);
        brush.disc(knob.getX(), knob.getY(), KNOB, Tone.TEXT);
        brush.symbol(MaterialDesignR.ROTATE_RIGHT, knob.getX(), knob.getY(), 11, Tone.CANVAS);
    }

    private int headingTo(Point2D at) {
        Point2D way = at.subtract(middle());
        long notches = Math.round(Math.toDegrees(Math.atan2(way.getY(), way.getX())) / NOTCH);
        return Math.floorMod(notches * NOTCH, 360);
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        brush.ring(middle().getX(), middle().getY(), MapToken.ARM, Tone.FAINT, 1);
        paintHandle(brush, headingTo(at));
        Drag.ghost(brush, headingTo(at) + "°", at);
    }

    @Override
    public void drop(Point2D at) {
        session.apply(ScenarioEdits.turn(Address.of(entity.element()), headingTo(at)));
    }

    @Override
    public boolean carries(Element element) {
        return entity.element().equals(element);
    }
}
