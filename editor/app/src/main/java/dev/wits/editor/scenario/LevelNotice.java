package dev.wits.editor.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Banner;
import dev.wits.editor.theme.Widgets;
import dev.wits.level.FloorPlan;
import dev.wits.schema.text.Finding;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Says why a scenario has no level to paint, and offers to mend that. */
final class LevelNotice extends VBox {
    private final Banner banner = new Banner("level-notice", new Icon(MaterialDesignM.MAP_OUTLINE, Tone.ATTENTION));
    private final Button mend;
    private final Button make;

    LevelNotice(ScenarioCommands commands) {
        mend = Banner.button("Go there", commands.showLevelText()::run);
        make = Banner.button(commands.makeLevel().label(), commands.makeLevel()::run);
        make.setId("make-a-new-level");
        getChildren().add(banner);
    }

    void show(ScenarioPage page) {
        UnusableLevel fault = page.fault().orElse(null);
        List<Finding> warnings = page.level().map(FloorPlan::warnings).orElse(List.of());
        if (page.canPaint()) {
            banner.hide();
        } else if (!warnings.isEmpty()) {
            banner.show(LevelCheck.sentenceOf(warnings.get(0)));
        } else if (page.level().isPresent()) {
            banner.show(
                    "Change this level in Tiled. Its costs, doors, links and markers show in World while it plays.");
        } else if (fault == null) {
            banner.show("This world is open and endless. Walls need a level.", make);
        } else {
            Widgets.setShown(mend, fault.offset().isPresent());
            banner.show(requireNonNull(fault.getMessage()), mend, make);
        }
    }
}
