package dev.wits.editor.utility;

import dev.wits.editor.scoring.ScoringCommands;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.workspace.edit.ElementTemplate;

/** Gives a window the pages of utility selectors and named considerations. */
public final class Utilities {
    private Utilities() {}

    public static void install(Workbench bench) {
        ScoringCommands.install(bench);
        bench.navigator().register(Definitions.UTILITY, selector -> new UtilityPage(selector, bench));
        bench.navigator().register(Definitions.CONSIDERATION, named -> new UtilityPage(named, bench));
        NewDefinitions.offer(bench, "utility selector", "", ElementTemplate.of(Definitions.UTILITY));
        ElementTemplate distance =
                ElementTemplate.of(Definitions.CONSIDERATION).with("Type", BuiltInType.DISTANCE.name());
        NewDefinitions.offer(bench, "consideration", "", distance.with("Max", "20"));
    }
}
