package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.theme.Theme;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;

/** A brush that paints on the screen. */
public final class CanvasBrush implements Brush {
    private final GraphicsContext graphics;
    private final Theme theme;
    private final Map<Double, Font> iconFonts = new HashMap<>();

    public CanvasBrush(GraphicsContext graphics, Theme theme) {
        this.graphics = graphics;
        this.theme = theme;
        graphics.setTextBaseline(VPos.CENTER);
    }

    /** Returns the context, for transforms, clips and colours that are no tones. */
    public GraphicsContext graphics() {
        return graphics;
    }

    public Color color(Ink ink) {
        return theme.color(ink);
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        graphics.setFill(color(ink));
        trace(shape);
        graphics.fill();
    }

    @Override
    public void stroke(Shape shape, Ink ink, double width) {
        setStroke(ink, width);
        trace(shape);
        graphics.stroke();
    }

    @Override
    public void dash(Shape shape, Ink ink, double width) {
        graphics.setLineDashes(5);
        stroke(shape, ink, width);
        graphics.setLineDashes(0);
    }

    @Override
    public void fill(Box box, double radius, Ink ink) {
        graphics.setFill(color(ink));
        if (radius == 0) {
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
        }
    }

    @Override
    public void outline(Box box, double radius, Ink ink, double width) {
        setStroke(ink, width);
        graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Ink ink, double width) {
        setStroke(ink, width);
        graphics.strokeLine(x1, y1, x2, y2);
    }

    @Override
    public void text(String text, double x, double y, Align align, TextStyle face, Ink ink) {
        write(text, x, y, TextAlignment.valueOf(align.name()), Fonts.of(face), ink);
    }

    /** All the editor's symbols come from one font. */
    @Override
    public void symbol(Ikon symbol, double x, double y, double size, Ink ink) {
        Font font = iconFonts.computeIfAbsent(size, unused -> fontOf(symbol, size));
        write(Character.toString(symbol.getCode()), x, y, TextAlignment.CENTER, font, ink);
    }

    @Override
    public void setOpacity(double opacity) {
        graphics.setGlobalAlpha(opacity);
    }

    private void write(String text, double x, double y, TextAlignment alignment, Font font, Ink ink) {
        graphics.setTextAlign(alignment);
        graphics.setFont(font);
        graphics.setFill(color(ink));
        graphics.fillText(text, x, y);
    }

    private void setStroke(Ink ink, double width) {
        graphics.setStroke(color(ink));
        graphics.setLineWidth(width);
    }

    private void trace(Shape shape) {
        graphics.beginPath();
        double[] at = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            switch (path.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> graphics.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> graphics.lineTo(at[0], at[1]);
                case PathIterator.SEG_QUADTO -> graphics.quadraticCurveTo(at[0], at[1], at[2], at[3]);
                case PathIterator.SEG_CUBICTO -> graphics.bezierCurveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> graphics.closePath();
            }
        }
    }

    private static Font fontOf(Ikon symbol, double size) {
        Object font = IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance())
                .resolve(symbol.getDescription())
                .getFont();
        return Font.font(((Font) font).getFamily(), size);
    }
}
