package dev.wits.editor.debug.plan;

import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.workspace.edit.ElementTemplate;

/** Gives a window the commands that make planners and facts. */
public final class Planners {
    private Planners() {}

    public static void install(Workbench bench) {
        ElementTemplate method = ElementTemplate.of(PlanNodes.METHOD)
                .with("Name", "Behave")
                .holding(ElementTemplate.of(PlanNodes.BRANCH));
        NewDefinitions.offer(
                bench, "HTN planner", "", ElementTemplate.of(Definitions.HTN).holding(method));
        NewDefinitions.offer(bench, "GOAP planner", "", ElementTemplate.of(Definitions.GOAP));
        NewDefinitions.offer(bench, "kind of fact", "", ElementTemplate.of(Definitions.FACT_TYPE));
    }
}
