package dev.wits.editor.plan;

import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.workspace.edit.Template;

/** Gives a window the commands that make planners and facts. */
public final class Planners {
    private Planners() {}

    public static void install(Workbench bench) {
        NewDefinitions.offer(
                bench,
                "HTN planner",
                "",
                Template.of("Htn")
                        .holding(Template.of("Method").with("Name", "Behave").holding(Template.of("Branch"))));
        NewDefinitions.offer(bench, "GOAP planner", "", Template.of("Goap"));
        NewDefinitions.offer(bench, "kind of fact", "", Template.of("FactType"));
    }
}
