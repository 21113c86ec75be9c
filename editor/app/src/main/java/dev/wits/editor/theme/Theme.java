package dev.wits.editor.theme;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** A colour for each tone, for style sheets and canvases alike. */
public final class Theme {
    private final String base;
    private final Function<Tone, String> hex;
    private final Map<Tone, Color> colors = new EnumMap<>(Tone.class);

    private Theme(String base, Function<Tone, String> hex) {
        this.base = base;
        this.hex = hex;
    }

    public static Theme dark() {
        return new Theme(new PrimerDark().getUserAgentStylesheet(), tone -> switch (tone) {
            case CANVAS -> "#0f131a";
            case GRID -> "#212835";
            case PANEL -> "#161b24";
            case RAISED -> "#1e2531";
            case BORDER -> "#2b3444";
            case WIRE -> "#46536c";
            case SELECTION -> "#213146";
            case TEXT -> "#e3e9f2";
            case MUTED -> "#909cb0";
            case FAINT -> "#667288";
            case ACCENT -> "#58a6ff";
            case SUCCESS -> "#3fb950";
            case FAILURE -> "#f8675f";
            case ATTENTION -> "#e3b341";
            case ATTENTION_FILL -> "#3a2f10";
            case NOTE -> "#b392f0";
            case DECORATOR -> "#39c5bb";
        });
    }

    public Color color(Tone tone) {
        return colors.computeIfAbsent(tone, unused -> Color.web(hex.apply(tone)));
    }

    public void applyTo(Scene scene) {
        Fonts.load();
        Application.setUserAgentStylesheet(base);
        String tones = Stream.of(Tone.values())
                .map(tone -> tone.cssName() + ":" + hex.apply(tone) + ";")
                .collect(Collectors.joining("", ".root{", "}"));
        scene.setFill(color(Tone.PANEL));
        scene.getStylesheets()
                .setAll(
                        "data:text/css;base64,"
                                + Base64.getEncoder().encodeToString(tones.getBytes(StandardCharsets.UTF_8)),
                        requireNonNull(Theme.class.getResource("editor.css")).toExternalForm());
    }
}
