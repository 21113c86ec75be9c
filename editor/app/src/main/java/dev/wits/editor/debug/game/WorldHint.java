package dev.wits.editor.debug.game;

import dev.wits.editor.theme.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The line under the world. It says what the tool does, which keys steer, or for a while why the game refused. */
final class WorldHint extends HBox {
    private static final Duration REFUSAL_TIME = Duration.seconds(5);

    private final Label text = Widgets.paragraph("", "muted");
    private final Label refusal = Widgets.paragraph("", "refusal");
    private final ComboBox<String> kinds = Widgets.unshrinkable(new ComboBox<>());
    private final HBox keys = Widgets.unshrinkable(Widgets.row("world-bar"));
    private final PauseTransition fading = new PauseTransition(REFUSAL_TIME);

    WorldHint() {
        getStyleClass().addAll("world-bar", "world-hint");
        text.setId("world-hint");
        refusal.setId("world-refusal");
        kinds.setId("world-kinds");
        keys.setId("world-keys");
        Stream.of("W", "A", "S", "D").forEach(key -> keys.getChildren().add(Widgets.label(key, "keycap")));
        keys.getChildren()
                .addAll(
                        Widgets.label("or arrows walk.", "muted"),
                        Widgets.label("Esc", "keycap"),
                        Widgets.label("lets go.", "muted"));
        getChildren().addAll(refusal, text, kinds, keys);
        fading.setOnFinished(event -> refuse(""));
        refuse("");
    }

    /** Takes what can be spawned if that is to be chosen now, and else nothing. */
    void show(String hint, List<String> offered, boolean withKeys) {
        text.setText(hint);
        if (!offered.isEmpty() && !offered.equals(kinds.getItems())) {
            String chosen = kind();
            kinds.getItems().setAll(offered);
            kinds.setValue(offered.contains(chosen) ? chosen : offered.get(0));
        }
        Widgets.setShown(kinds, !offered.isEmpty());
        Widgets.setShown(keys, withKeys);
        setVisible(!hint.isEmpty());
    }

    /** Returns what is chosen to be spawned. */
    String kind() {
        return Objects.toString(kinds.getValue(), "");
    }

    /** Says why something was not done, in place of the hint; with "", the hint is back. */
    void refuse(String why) {
        Widgets.say(refusal, why);
        Widgets.setShown(text, why.isEmpty());
        if (!why.isEmpty()) {
            fading.playFromStart();
        }
    }
}
