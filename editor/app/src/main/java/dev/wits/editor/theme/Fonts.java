package dev.wits.editor.theme;

import dev.wits.diagram.paint.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled fonts, so that the editor looks the same everywhere. For the JavaFX thread. */
public final class Fonts {
    private static final Map<TextStyle, Font> FONTS = new EnumMap<>(TextStyle.class);

    private Fonts() {}

    /** Returns a font. Asking for one also makes it known to style sheets. */
    public static Font of(TextStyle face) {
        return FONTS.computeIfAbsent(face, Fonts::load);
    }

    private static Font load(TextStyle face) {
        try (InputStream in = face.open()) {
            return Objects.requireNonNullElse(Font.loadFont(in, face.size()), Font.font(face.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
