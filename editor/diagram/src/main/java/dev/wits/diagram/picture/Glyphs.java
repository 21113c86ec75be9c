package dev.wits.diagram.picture;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.TextMeasurer;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Typefaces;
import java.awt.Font;
import java.awt.Shape;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/** The outlines of symbols, so that a picture needs no icon font. */
final class Glyphs {
    /** The font's path holds its version, so the library is asked for it. */
    private static final Font SYMBOLS = Typefaces.read(new MaterialDesignAIkonHandler().getFontResourceAsStream());

    /** How far the middle of a symbol's square lies above the baseline, as a share of its size. */
    private static final double RISE = 0.375;

    private Glyphs() {}

    /** Returns a symbol centred on a point. */
    static Shape of(Ikon symbol, double x, double y, double size) {
        return SYMBOLS.deriveFont((float) size)
                .createGlyphVector(Typefaces.EXACT, Character.toString(symbol.getCode()))
                .getOutline((float) (x - size / 2), (float) (y + size * RISE));
    }

    /** Returns where a text begins that is aligned at a point. */
    static double startOf(String text, double x, Brush.Align align, TextStyle face) {
        double width = TextMeasurer.BUNDLED.width(text, face);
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
