package dev.wits.editor.canvas;

import dev.wits.diagram.Box;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Tone;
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

/** Draws in a theme's tones. */
public final class Pen {
    private final GraphicsContext graphics;
    private final Theme theme;
    private final Map<Double, Font> iconFonts = new HashMap<>();

    Pen(GraphicsContext graphics, Theme theme) {
        this.graphics = graphics;
        this.theme = theme;
        graphics.setTextBaseline(VPos.CENTER);
    }

    /** Returns the context, for paths and whatever else has no short form here. */
    public GraphicsContext graphics() {
        return graphics;
    }

    public Color color(Tone tone) {
        return theme.color(tone);
    }

    public Color color(Tone tone, double opacity) {
        return theme.color(tone).deriveColor(0, 1, 1, opacity);
    }

    public void fill(Box box, double radius, Color color) {
        graphics.setFill(color);
        if (radius == 0) {
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
        }
    }

    public void outline(Box box, double radius, Color color, double width) {
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    public void disc(double x, double y, double radius, Color color) {
        graphics.setFill(color);
        graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Writes a line of text, centred vertically on y. */
    public void text(String text, double x, double y, TextAlignment alignment, Font font, Color color) {
        graphics.setTextAlign(alignment);
        graphics.setFont(font);
        graphics.setFill(color);
        graphics.fillText(text, x, y);
    }

    /** Draws a symbol centred on a point. All the editor's symbols come from one font. */
    public void symbol(Ikon symbol, double x, double y, double size, Color color) {
        Font font = iconFonts.computeIfAbsent(size, unused -> fontOf(symbol, size));
        text(Character.toString(symbol.getCode()), x, y, TextAlignment.CENTER, font, color);
    }

    private static Font fontOf(Ikon symbol, double size) {
        Object font = IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance())
                .resolve(symbol.getDescription())
                .getFont();
        return Font.font(((Font) font).getFamily(), size);
    }
}
