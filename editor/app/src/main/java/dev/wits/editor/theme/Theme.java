package dev.wits.editor.theme;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** A window's colours and style sheets, in whichever shade it is set to. */
public final class Theme {
    private final ObjectProperty<ColorTheme> shade = new SimpleObjectProperty<>(ColorTheme.DARK);
    private final ObservableList<String> sheets = FXCollections.observableArrayList(tonesOf(ColorTheme.DARK));

    public Theme() {
        addStyles(Theme.class, "editor.css");
        addStyles(Theme.class, "controls.css");
    }

    public ObjectProperty<ColorTheme> shade() {
        return shade;
    }

    public void switchShade() {
        // A pop-up that is open would lose its colours.
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
        shade.set(shade.get() == ColorTheme.DARK ? ColorTheme.LIGHT : ColorTheme.DARK);
    }

    public Color color(Ink ink) {
        int rgb = ink.tone().rgb(shade.get());
        return Color.rgb(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, ink.opacity());
    }

    /** Adds a style sheet that lies beside a class. Its colours are the tones, as {@code -wits-attention-fill}. */
    public void addStyles(Class<?> owner, String file) {
        sheets.add(requireNonNull(owner.getResource(file)).toExternalForm());
    }

    /** Styles a scene, now and whenever the shade changes. */
    public void applyTo(Scene scene) {
        Stream.of(TextStyle.values()).forEach(Fonts::of);
        Bindings.bindContent(scene.getStylesheets(), sheets);
        shade.subscribe(now -> {
            Application.setUserAgentStylesheet(
                    (now == ColorTheme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            sheets.set(0, tonesOf(now));
            scene.setFill(color(Tone.PANEL));
        });
    }

    private static String tonesOf(ColorTheme shade) {
        String css = Stream.of(Tone.values())
                .map(tone -> cssName(tone) + ":" + tone.hex(shade) + ";")
                .collect(Collectors.joining("", ".root{", "}"));
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }

    public static String cssName(Tone tone) {
        return "-wits-" + tone.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
