package dev.wits.diagram.paint;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import org.kordamp.ikonli.Ikon;

/** Paints through another brush, so far to the right and down. */
public record ShiftedBrush(Brush brush, double right, double down) implements Brush {
    private Shape shifted(Shape shape) {
        return AffineTransform.getTranslateInstance(right, down).createTransformedShape(shape);
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        brush.fill(shifted(shape), ink);
    }

    @Override
    public void fill(Box box, double radius, Ink ink) {
        brush.fill(box.moved(right, down), radius, ink);
    }

    @Override
    public void outline(Box box, double radius, Ink ink, double width) {
        brush.outline(box.moved(right, down), radius, ink, width);
    }

    @Override
    public void stroke(Shape shape, Ink ink, double width) {
        brush.stroke(shifted(shape), ink, width);
    }

    @Override
    public void dash(Shape shape, Ink ink, double width) {
        brush.dash(shifted(shape), ink, width);
    }

    @Override
    public void text(String text, double x, double y, Align align, TextStyle face, Ink ink) {
        brush.text(text, x + right, y + down, align, face, ink);
    }

    @Override
    public void symbol(Ikon symbol, double x, double y, double size, Ink ink) {
        brush.symbol(symbol, x + right, y + down, size, ink);
    }

    @Override
    public void setOpacity(double opacity) {
        brush.setOpacity(opacity);
    }
}
