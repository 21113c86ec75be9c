package dev.wits.editor.debug.game;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.wits.editor.session.Command;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Ability;
import dev.wits.protocol.message.Request.SetSpeed;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** How fast the game runs. It is greyed out for a game that does not offer that. */
final class SpeedControl extends HBox {
    private static final List<Double> SPEEDS =
            List.of(SetSpeed.SLOWEST, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, SetSpeed.FASTEST);

    private final LiveControls controls;
    private final Slider slider = new Slider(0, SPEEDS.size() - 1, SPEEDS.indexOf(1.0));
    private Optional<Node> keyboardBefore = Optional.empty();

    SpeedControl(Debugger debugger) {
        controls = debugger.controls();
        Label shown = Widgets.label("", "speed-value");
        shown.setId("speed-value");
        slider.setId("speed");
        slider.setAccessibleText("Speed");
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setBlockIncrement(1);
        slider.setSnapToTicks(true);
        slider.setFocusTraversable(false);
        slider.valueProperty().addListener((property, before, now) -> choose((int) Math.round(now.doubleValue())));
        // The keys may be steering a body, or meant for the graph.
        slider.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                press -> keyboardBefore = Optional.ofNullable(getScene().getFocusOwner()));
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, release -> keyboardBefore.ifPresent(Node::requestFocus));
        getStyleClass().add("speed");
        getChildren().addAll(Widgets.label("Speed", "muted"), slider, shown);
        debugger.watch(() -> {
            setDisable(!controls.offers(Ability.SPEED));
            shown.setText(wordsFor(controls.speed()));
            if (!slider.isValueChanging()) {
                slider.setValue(step());
            }
        });
    }

    List<Command> commands() {
        return List.of(
                stepping("Slower", "Shortcut+Open Bracket", -1), stepping("Faster", "Shortcut+Close Bracket", 1));
    }

    private Command stepping(String label, String keys, int by) {
        return new Command(
                label,
                keys,
                () -> controls.offers(Ability.SPEED) && step() + by >= 0 && step() + by < SPEEDS.size(),
                () -> choose(step() + by));
    }

    private void choose(int step) {
        if (step != step()) {
            controls.setSpeed(SPEEDS.get(step));
        }
    }

    private int step() {
        return (int) SPEEDS.stream().filter(speed -> speed < controls.speed()).count();
    }

    private static String wordsFor(double speed) {
        return speed >= SetSpeed.FASTEST
                ? "Max"
                : BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }
}
