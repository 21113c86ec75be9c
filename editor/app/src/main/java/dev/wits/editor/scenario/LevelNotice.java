package dev.wits.editor.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Banner;
import dev.wits.level.model.LevelData;
import dev.wits.schema.text.Finding;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.List;
import org.controlsfx.control.action.Action;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Says why a scenario has no level to paint, and offers to mend that. */
record LevelNotice(Banner banner, ScenarioCommands commands) {

    LevelNotice(ScenarioCommands commands) {
        this(new Banner("level-notice", new Icon(MaterialDesignM.MAP_OUTLINE, Tone.ATTENTION)), commands);
    }

    void show(ScenarioPage page) {
        Action make = Banner.action(commands.makeLevel.label(), commands.makeLevel::run);
        UnusableLevel fault = page.fault().orElse(null);
        List<Finding> warnings = page.level().map(LevelData::warnings).orElse(List.of());
        if (page.hasMesh() && page.isReading()) {
            banner.say("Baking the navmesh…");
        } else if (page.hasMesh() && fault != null) {
            banner.say(requireNonNull(fault.getMessage()));
        } else if (page.canPaint() || page.hasMesh()) {
            banner.hide();
        } else if (!warnings.isEmpty()) {
            banner.say(LevelCheck.sentenceOf(warnings.get(0)));
        } else if (page.level().isPresent()) {
            banner.say("Change this level in Tiled. Its costs, doors, links and markers show in World while it plays.");
        } else if (fault == null) {
            banner.say("This world is open and endless. Walls need a level.", make);
        } else if (fault.offset().isPresent()) {
            banner.say(
                    requireNonNull(fault.getMessage()), Banner.action("Go there", commands.showLevelText::run), make);
        } else {
            banner.say(requireNonNull(fault.getMessage()), make);
        }
    }
}
