package dev.wits.editor.utility;

import dev.wits.editor.scoring.ScoringCommands;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Variant;
import dev.wits.workspace.edit.Template;

/** Gives a window the pages of utility selectors and named considerations. */
public final class Utilities {
    private Utilities() {}

    public static void install(Workbench bench) {
        ScoringCommands.install(bench);
        bench.navigator().register(Definitions.UTILITY, selector -> new UtilityPage(selector, bench));
        bench.navigator().register(Definitions.CONSIDERATION, named -> new UtilityPage(named, bench));
        NewDefinitions.offer(bench, "utility selector", "", Template.of(Definitions.UTILITY));
        Template distance = Template.of(Definitions.CONSIDERATION).with("Type", Variant.DISTANCE.name());
        NewDefinitions.offer(bench, "consideration", "", distance.with("Max", "20"));
    }
}
