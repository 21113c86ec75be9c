package dev.wits.editor.theme;

import dev.wits.diagram.Ruler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The bundled fonts, so that the editor looks the same everywhere. For the JavaFX thread. */
public final class Fonts {
    public static final Font TITLE = bundled("Inter-SemiBold.otf", 13.5);
    public static final Font DETAIL = bundled("Inter-Regular.otf", 12);
    public static final Font CODE = bundled("JetBrainsMono-Regular.ttf", 11.5);
    public static final Font SMALL = Font.font(TITLE.getFamily(), 10.5);

    private Fonts() {}

    /** Makes the fonts known to style sheets, which loading this class does. */
    static void load() {}

    private static Font bundled(String file, double size) {
        try (InputStream in = Fonts.class.getResourceAsStream("fonts/" + file)) {
            return Objects.requireNonNullElse(Font.loadFont(in, size), Font.font(size));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a ruler that measures each character once, since a large tree has thousands of texts. */
    public static Ruler ruler() {
        Map<Ruler.Face, Map<Integer, Double>> widths = new EnumMap<>(Ruler.Face.class);
        return (text, face) -> {
            Map<Integer, Double> known = widths.computeIfAbsent(face, unused -> new HashMap<>());
            return text.codePoints()
                    .mapToDouble(character -> known.computeIfAbsent(character, unused -> measure(character, face)))
                    .sum();
        };
    }

    private static double measure(int character, Ruler.Face face) {
        Text text = new Text(Character.toString(character));
        text.setFont(
                switch (face) {
                    case TITLE -> TITLE;
                    case DETAIL -> DETAIL;
                    case CODE -> CODE;
                });
        return text.getLayoutBounds().getWidth();
    }
}
