package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Tone;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** Paints characters from above. Their parts are given for a radius of 1, facing along +x. */
record CharacterPainter(Graphics2D graphics, ColorTheme shade) {
    private static final Shape SHOULDERS = new Ellipse2D.Double(-0.62, -1.1, 1.16, 2.2);
    private static final Shape LEFT_HAND = new Ellipse2D.Double(0.3, -0.98, 0.56, 0.5);
    private static final Shape RIGHT_HAND = new Ellipse2D.Double(0.3, 0.48, 0.56, 0.5);
    private static final Shape HEAD = new Ellipse2D.Double(-0.4, -0.5, 1, 1);
    private static final Shape ARROW = polygon(DrawnBody.REACH, 0, 0.95, 0.4, 0.95, -0.4);

    /** All there is of one that is too small for parts. */
    private static final Shape DART = polygon(DrawnBody.REACH, 0, -0.9, 1, -0.45, 0, -0.9, -1);

    private static final Color SKIN = new Color(0xF1F4F9);
    private static final Stroke EDGE = new BasicStroke(0.1f);

    private static final double WOUNDED = 0.6;
    private static final double CRITICAL = 0.3;

    private static Shape polygon(double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        path.closePath();
        return path;
    }

    void paint(DrawnBody body, Color color) {
        AffineTransform upright = graphics.getTransform();
        graphics.translate(body.at().getX(), body.at().getY());
        graphics.rotate(Math.toRadians(
                requireNonNull(requireNonNull(body.shape().body()).facing())));
        graphics.scale(body.radius(), body.radius());
        if (body.radius() < DrawnBody.DETAILED) {
            fill(DART, color);
        } else {
            graphics.setStroke(EDGE);
            fill(ARROW, colorOf(Tone.TEXT));
            part(LEFT_HAND, SKIN, color.darker());
            part(RIGHT_HAND, SKIN, color.darker());
            fill(SHOULDERS, color);
            part(HEAD, SKIN, color.darker());
        }
        graphics.setTransform(upright);
    }

    void paintHealth(DrawnBody body) {
        Double health = body.health();
        if (health != null) {
            Box bar = body.healthBar();
            Box left = new Box(bar.x(), bar.y(), Math.max(0, Math.min(1, health)) * bar.width(), bar.height());
            Tone tone = health < CRITICAL ? Tone.FAILURE : health < WOUNDED ? Tone.ATTENTION : Tone.SUCCESS;
            fill(Brush.rounded(bar, 2), colorOf(Tone.WIRE));
            fill(Brush.rounded(left, 2), colorOf(tone));
        }
    }

    private void part(Shape part, Color inside, Color edge) {
        fill(part, inside);
        graphics.setColor(edge);
        graphics.draw(part);
    }

    private void fill(Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    private Color colorOf(Tone tone) {
        return new Color(tone.rgb(shade));
    }
}
