package dev.wits.diagram.scenario;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Paints a scenario once. */
record ScenarioPainter(
        MapBackground ground, Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
    /** The pixels across a cell below which its edges would be a blur. */
    private static final double SMALLEST_GRID = 7;

    void paint(ScenarioDiagram diagram) {
        paintGround(diagram);
        ground.regions().forEach(region -> paintLevelRegion(region.getKey(), region.getValue()));
        diagram.regions().forEach(this::paintRegion);
        ground.paintOver(brush);
        diagram.routes().forEach(this::paintRoute);
        if (scale >= Diagram.DETAIL_SCALE) {
            diagram.captions().stream().filter(caption -> !caption.crowdedOut()).forEach(this::paintCaption);
        }
        Box near = view.grown(MapBackground.CELL);
        diagram.tokens().stream().filter(token -> token.box().intersects(near)).forEach(this::paintToken);
        if (scale >= Diagram.DETAIL_SCALE) {
            diagram.captions().stream()
                    .filter(caption -> caption.crowdedOut() && isPicked(caption.token()))
                    .forEach(this::paintCaption);
        }
    }

    private boolean isPicked(MapToken token) {
        return looks.apply(token.element()).isInHand();
    }

    private void paintGround(ScenarioDiagram diagram) {
        Box floor = ground.hasEdges() ? diagram.floor() : view;
        if (!floor.intersects(view)) {
            return;
        }
        Box seen = floor.overlap(view);
        brush.fill(seen, 0, Tone.PANEL);
        if (MapBackground.CELL * scale >= SMALLEST_GRID) {
            for (long column = Math.round(seen.x() / MapBackground.CELL); edge(column) < seen.right(); column++) {
                brush.fill(new Box(edge(column), seen.y(), 1 / scale, seen.height()), 0, Tone.GRID);
            }
            for (long row = Math.round(seen.y() / MapBackground.CELL); edge(row) < seen.bottom(); row++) {
                brush.fill(new Box(seen.x(), edge(row), seen.width(), 1 / scale), 0, Tone.GRID);
            }
        }
        ground.paintWalls(brush, view, scale);
        if (ground.hasEdges()) {
            brush.outline(floor, 0, Tone.WIRE, 1 / scale);
        }
    }

    /** Returns where a column or a row ends. */
    private static double edge(long cell) {
        return (cell + 0.5) * MapBackground.CELL;
    }

    /** One from the level's own file is changed in Tiled, so it is dashed and its name is plain. */
    private void paintLevelRegion(String name, Outline outline) {
        brush.dash(MapRegion.shapeOf(outline), Tone.DECORATOR.at(0.6), 1 / scale);
        if (scale >= Diagram.DETAIL_SCALE) {
            brush.centred(name, MapRegion.tagOf(name, outline), TextStyle.DETAIL, Tone.MUTED);
        }
    }

    private void paintRegion(MapRegion region) {
        ItemAppearance look = looks.apply(region.element());
        Shape shape = MapRegion.shapeOf(region.outline());
        if (!ground.shows(region.bottom(), region.top())) {
            brush.dash(shape, Tone.DECORATOR.at(look.selected() ? 0.8 : 0.25), 1 / scale);
            return;
        }
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        brush.fill(shape, Tone.DECORATOR.at(look.selected() ? 0.2 : 0.1));
        brush.stroke(shape, Tone.DECORATOR.at(look.isInHand() ? 1 : 0.7), (look.isInHand() ? 2 : 1.25) / scale);
        if (scale >= Diagram.DETAIL_SCALE) {
            Box tag = region.box();
            brush.fill(tag, 4, Tone.RAISED.at(0.94));
            brush.outline(tag, 4, look.selected() ? Tone.TEXT : Tone.BORDER, 1);
            brush.centred(region.title(), tag, TextStyle.DETAIL, Tone.DECORATOR);
            paintBadges(region.element(), tag, look.problem());
        }
        brush.setOpacity(1);
    }

    private void paintRoute(List<MapToken> route) {
        boolean picked = route.stream().anyMatch(this::isPicked);
        Tone tone = route.get(0).tone();
        for (int i = 1; i < route.size(); i++) {
            paintLeg(route.get(i - 1), route.get(i), tone.at(picked ? 1 : 0.4), picked);
        }
        // After its last marker a route starts again. Showing that on all of them would be clutter.
        if (picked && route.size() > 2) {
            paintLeg(route.get(route.size() - 1), route.get(0), tone.at(0.4), false);
        }
    }

    private void paintLeg(MapToken from, MapToken to, Ink ink, boolean bold) {
        Box start = from.box();
        Box end = to.box();
        boolean elsewhere = !bold && !ground.shows(from.height()) && !ground.shows(to.height());
        if (elsewhere || !start.union(end).intersects(view)) {
            return;
        }
        double width = Math.max(bold ? 2 : 1.25, 1 / scale);
        brush.line(start.centerX(), start.centerY(), end.centerX(), end.centerY(), ink, width);
        double across = end.centerX() - start.centerX();
        double down = end.centerY() - start.centerY();
        double length = Math.hypot(across, down);
        if (scale >= Diagram.DETAIL_SCALE && length > 1.5 * MapBackground.CELL) {
            double heading = Math.toDegrees(Math.atan2(down, across));
            // Short of the middle, so that the arrows of a leg that is walked both ways do not meet.
            brush.fill(arrow(from, heading, 0.4 * length, 8, 4), ink);
        }
    }

    /** Returns a triangle that points away from a token, with its base at a distance from that token's middle. */
    private static Shape arrow(MapToken from, double heading, double distance, double length, double halfWidth) {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(distance, -halfWidth);
        arrow.lineTo(distance + length, 0);
        arrow.lineTo(distance, halfWidth);
        arrow.closePath();
        AffineTransform turn = AffineTransform.getTranslateInstance(
                from.box().centerX(), from.box().centerY());
        turn.rotate(Math.toRadians(heading));
        return turn.createTransformedShape(arrow);
    }

    private void paintToken(MapToken token) {
        ItemAppearance look = looks.apply(token.element());
        Box box = token.box();
        if (!ground.shows(token.height())) {
            brush.ring(
                    box.centerX(),
                    box.centerY(),
                    Math.max(4, 2.5 / scale),
                    token.tone().at(0.5),
                    1.25 / scale);
            return;
        }
        if (scale < Diagram.DETAIL_SCALE) {
            Box dot = Box.around(box.centerX(), box.centerY(), (token.isEntity() ? 4 : 2.5) / scale);
            brush.fill(dot, token.isEntity() ? dot.width() / 2 : 0, look.selected() ? Tone.TEXT : token.tone());
            if (token.isMisplaced()) {
                brush.outline(dot.grown(3 / scale), 0, Tone.FAILURE, 1.5 / scale);
            }
            return;
        }
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        Box body = token.isEntity() ? box : box.grown(-1);
        double radius = token.isEntity() ? MapToken.RADIUS : 3;
        if (token.isEntity()) {
            brush.fill(arrow(token, token.facing(), 5, 8.5, 6), token.tone());
            brush.fill(body, radius, token.tone());
        } else {
            brush.fill(body, radius, Tone.RAISED);
            brush.outline(body, radius, token.tone(), 1.5);
        }
        if (token.sign().isEmpty() && !token.isEntity()) {
            brush.disc(box.centerX(), box.centerY(), 2.5, token.tone());
        }
        Tone ink = token.isEntity() ? Tone.CANVAS : Tone.TEXT;
        brush.centred(token.sign(), box, TextStyle.SMALL, ink);
        if (look.isInHand()) {
            brush.outline(body.grown(3), radius + 3, look.selected() ? Tone.TEXT : Tone.FAINT, 1.5);
        }
        paintBadges(token.element(), box, token.isMisplaced() ? Icon.ERROR : look.problem());
        brush.setOpacity(1);
    }

    private void paintBadges(Element element, Box box, @Nullable Icon problem) {
        if (problem != null) {
            brush.disc(box.right(), box.y(), 6.5, Tone.CANVAS);
            brush.symbol(problem.symbol(), box.right(), box.y(), 14, problem.tone());
        }
        if (Cards.openComments(element) > 0) {
            brush.disc(box.x(), box.y(), 6, Tone.NOTE);
            brush.symbol(MaterialDesignP.PENCIL, box.x(), box.y(), 9, Tone.CANVAS);
        }
    }

    private void paintCaption(TokenCaption caption) {
        Box box = caption.box();
        MapToken token = caption.token();
        if (!box.intersects(view) || !ground.shows(token.height())) {
            return;
        }
        double x = token.box().centerX();
        double y = token.box().centerY();
        if (box.distanceTo(x, y) > 2 * MapToken.RADIUS) {
            double nearestX = Math.max(box.x(), Math.min(box.right(), x));
            brush.line(x, y, nearestX, Math.max(box.y(), Math.min(box.bottom(), y)), Tone.FAINT, 1);
        }
        brush.fill(box, 4, Tone.RAISED.at(0.94));
        brush.outline(box, 4, token.isMisplaced() ? Tone.FAILURE : Tone.BORDER, 1);
        Tone name = token.isEntity() ? Tone.TEXT : token.tone();
        Tone detail = token.isMisplaced() ? Tone.FAILURE : token.tone();
        brush.text(caption.name(), box.x() + TokenCaption.PADDING, box.centerY(), TextStyle.DETAIL, name);
        double right = box.right() - TokenCaption.PADDING;
        brush.text(caption.detail(), right, box.centerY(), Brush.Align.RIGHT, TextStyle.SMALL, detail);
    }
}
