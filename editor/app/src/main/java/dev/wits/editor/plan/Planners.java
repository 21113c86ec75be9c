package dev.wits.editor.plan;

import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.workspace.edit.Template;

/** Gives a window the commands that make planners and facts. */
public final class Planners {
    private Planners() {}

    public static void install(Workbench bench) {
        Template method = Template.of(PlanNodes.METHOD).with("Name", "Behave").holding(Template.of(PlanNodes.BRANCH));
        NewDefinitions.offer(
                bench, "HTN planner", "", Template.of(Definitions.HTN).holding(method));
        NewDefinitions.offer(bench, "GOAP planner", "", Template.of(Definitions.GOAP));
        NewDefinitions.offer(bench, "kind of fact", "", Template.of(Definitions.FACT_TYPE));
    }
}
