package dev.wits.diagram.picture;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Typefaces;
import java.awt.Font;
import java.awt.font.GlyphVector;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/** What the brushes that write files share. They draw symbols as outlines, so that a picture needs no icon font. */
abstract class PictureBrush implements Brush {
    /** The font's path holds its version, so the library is asked for it. */
    private static final Font SYMBOLS = Typefaces.read(new MaterialDesignAIkonHandler().getFontResourceAsStream());

    /** How far the middle of a symbol's square lies above the baseline, as a share of its size. */
    private static final double RISE = 0.375;

    final ColorTheme shade;
    private double opacity = 1;

    PictureBrush(ColorTheme shade) {
        this.shade = shade;
    }

    @Override
    public final void setOpacity(double latest) {
        opacity = latest;
    }

    final double opacityOf(Ink ink) {
        return opacity * ink.opacity();
    }

    @Override
    public final void symbol(Ikon symbol, double x, double y, double size, Ink ink) {
        GlyphVector glyph = SYMBOLS.deriveFont((float) size)
                .createGlyphVector(Typefaces.EXACT, Character.toString(symbol.getCode()));
        fill(glyph.getOutline((float) (x - size / 2), (float) (y + size * RISE)), ink);
    }

    /** Returns where a text begins that is aligned at a point. */
    static double startOf(String text, double x, Align align, TextStyle face) {
        double width = face.width(text);
        return switch (align) {
            case LEFT -> x;
            case CENTER -> x - width / 2;
            case RIGHT -> x - width;
        };
    }

    /** Returns the baseline of a text that is centred on a height. */
    static double baselineOf(double y, TextStyle face) {
        return y + 0.36 * face.size();
    }
}
