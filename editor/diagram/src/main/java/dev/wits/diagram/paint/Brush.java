package dev.wits.diagram.paint;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import org.kordamp.ikonli.Ikon;

/** Paints a diagram, on a screen or into a file. */
public interface Brush {
    /** Which part of a text stands at its point. */
    enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    void fill(Shape shape, Ink ink);

    void stroke(Shape shape, Ink ink, double width);

    void dash(Shape shape, Ink ink, double width);

    /** Writes a line of text, centred vertically on y. */
    void text(String text, double x, double y, Align align, TextStyle face, Ink ink);

    /** Does the same from the left. */
    default void text(String text, double x, double y, TextStyle face, Ink ink) {
        text(text, x, y, Align.LEFT, face, ink);
    }

    default void centred(String text, double x, double y, TextStyle face, Ink ink) {
        text(text, x, y, Align.CENTER, face, ink);
    }

    default void centred(String text, Box box, TextStyle face, Ink ink) {
        centred(text, box.centerX(), box.centerY(), face, ink);
    }

    /** Draws a Material Design symbol centred on a point. */
    void symbol(Ikon symbol, double x, double y, double size, Ink ink);

    /** Fades all that is painted from now on. */
    void setOpacity(double opacity);

    default void fill(Box box, double radius, Ink ink) {
        fill(rounded(box, radius), ink);
    }

    default void outline(Box box, double radius, Ink ink, double width) {
        stroke(rounded(box, radius), ink, width);
    }

    default void disc(double x, double y, double radius, Ink ink) {
        fill(Box.around(x, y, radius), radius, ink);
    }

    default void ring(double x, double y, double radius, Ink ink, double width) {
        outline(Box.around(x, y, radius), radius, ink, width);
    }

    default void line(double x1, double y1, double x2, double y2, Ink ink, double width) {
        stroke(new Line2D.Double(x1, y1, x2, y2), ink, width);
    }

    default void cross(double x, double y, double reach, Ink ink) {
        line(x - reach, y - reach, x + reach, y + reach, ink, 1.5);
        line(x - reach, y + reach, x + reach, y - reach, ink, 1.5);
    }

    static Shape rounded(Box box, double radius) {
        return new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }
}
