package dev.wits.editor.scenario;

import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.scenario.BadLevel;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Says why a scenario has no level to paint, and offers to mend that. */
final class LevelNotice extends HBox {
    private final Label message = Widgets.paragraph("", "level-message");
    private final Button mend;

    LevelNotice(ScenarioCommands commands) {
        mend = commands.showLevelText().button();
        mend.setText("Go there");
        Button make = commands.makeLevel().button();
        Stream.of(mend, make).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
        getStyleClass().add("banner");
        getChildren().addAll(message, Widgets.spacer(), mend, make);
        Widgets.setShown(this, false);
    }

    void show(ScenarioPage page) {
        Optional<BadLevel> fault = page.fault();
        Widgets.setShown(this, page.level().isEmpty());
        Widgets.setState(this, "calm", fault.isEmpty());
        Widgets.setShown(mend, fault.filter(bad -> bad.offset().isPresent()).isPresent());
        message.setText(fault.map(BadLevel::getMessage).orElse("This world is open and endless. Walls need a level."));
    }
}
