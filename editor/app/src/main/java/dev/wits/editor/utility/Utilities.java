package dev.wits.editor.utility;

import dev.wits.editor.scoring.ScoringCommands;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.workspace.edit.Template;

/** Gives a window the pages of utility selectors and named considerations. */
public final class Utilities {
    private Utilities() {}

    public static void install(Workbench bench) {
        ScoringCommands.install(bench);
        bench.navigator().register(UtilityPage::shows, subject -> new UtilityPage(subject, bench));
        NewDefinitions.offer(bench, "utility selector", "", Template.of("Utility"));
        NewDefinitions.offer(
                bench,
                "consideration",
                "",
                Template.of("Consideration").with("Type", "Distance").with("Max", "20"));
    }
}
