package dev.wits.diagram.paint;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The bundled fonts as Java 2D has them, which needs no display and works on any thread. */
public final class Typefaces {
    public static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final Map<TextStyle, Font> FONTS = new ConcurrentHashMap<>();
    private static final Map<TextStyle, Map<Integer, Double>> WIDTHS = new ConcurrentHashMap<>();

    private static final int ASCII = 128;
    private static final Map<TextStyle, double[]> ASCII_WIDTHS = new ConcurrentHashMap<>();

    private Typefaces() {}

    public static Font of(TextStyle face) {
        return FONTS.computeIfAbsent(face, unused -> read(face.open()).deriveFont((float) face.size()));
    }

    /** Reads a font, and closes its stream. */
    public static Font read(InputStream file) {
        try (file) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("A bundled font cannot be read.", e);
        }
    }

    /** Measures each character once, since a large tree has thousands of texts. */
    static double width(String text, TextStyle face) {
        Map<Integer, Double> known = WIDTHS.computeIfAbsent(face, unused -> new ConcurrentHashMap<>());
        double[] usual = ASCII_WIDTHS.computeIfAbsent(face, Typefaces::measureAscii);
        double width = 0;
        int at = 0;
        while (at < text.length()) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            width += character < ASCII
                    ? usual[character]
                    : known.computeIfAbsent(character, rare -> measure(rare, face));
        }
        return width;
    }

    private static double[] measureAscii(TextStyle face) {
        return IntStream.range(0, ASCII)
                .mapToDouble(character -> measure(character, face))
                .toArray();
    }

    /** A character that the font lacks is drawn in one of the system's, and is taken to be square. */
    private static double measure(int character, TextStyle face) {
        Font font = of(face);
        return font.canDisplay(character)
                ? font.getStringBounds(Character.toString(character), EXACT).getWidth()
                : face.size();
    }
}
