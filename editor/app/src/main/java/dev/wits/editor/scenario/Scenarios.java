package dev.wits.editor.scenario;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.ScenarioEdits;

/** Gives a window the scenario's page and its commands. */
public final class Scenarios {
    private Scenarios() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(Scenarios.class, "scenario.css");
        ScenarioCommands commands = new ScenarioCommands(bench);
        bench.navigator().register(Definitions.SCENARIO, scenario -> new ScenarioPage(scenario, bench, commands));
        bench.add(Slot.NEW, new Command("New scenario…", "", () -> create(bench)));
    }

    private static void create(Workbench bench) {
        EditorSession session = bench.session();
        Workspace workspace = session.workspace();
        bench.askNewName("What is the new scenario called?")
                .flatMap(name -> session.together(
                        "New scenario",
                        Address.ofFile(workspace.fileFor(name)),
                        () -> new ScenarioEdits(workspace).create(name)))
                .ifPresent(bench.navigator()::open);
    }
}
