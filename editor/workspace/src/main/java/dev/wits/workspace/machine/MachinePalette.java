package dev.wits.workspace.machine;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.RepeatEdits;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;

/** What can be added to a machine. */
public final class MachinePalette {
    private static final String STATES = "States";
    private static final String RUNS = "A state that runs";
    private static final String PARALLEL_HELP = "A state whose regions are all active at once.";

    private MachinePalette() {}

    /** Lists the kinds of state, a state for each other behaviour and each action, and one of any name that is typed. */
    public static List<PaletteEntry> of(Element machine, Declarations declarations) {
        ElementTemplate region = state("Region");
        ElementTemplate parallel = state("Parallel").with("Parallel", "true").holding(region, region);
        List<PaletteEntry> entries = new ArrayList<>(List.of(
                PaletteEntry.of(STATES, MachineParts.STATE, state(MachineParts.STATE.name())),
                new PaletteEntry(STATES, "Parallel state", PARALLEL_HELP, MachineParts.STATE, parallel),
                PaletteEntry.of(STATES, "Final state", MachineParts.FINAL.help(), MachineParts.FINAL)
                        .with("Name", "Done"),
                history(MachineParts.HISTORY.name(), "Leads back to the state beside it that was active last."),
                history("Deep history", "Leads back to the innermost states that were active last.")
                        .with("Deep", "true")));
        for (BehaviorDeclaration behavior : declarations.behaviors()) {
            String name = behavior.name();
            if (!name.equals(machine.value("Name"))) {
                ElementTemplate body = RepeatEdits.newWork()
                        .holding(ElementTemplate.of(TreeNodes.RUN).with("Behavior", name));
                ElementType type = behavior.element().type().orElse(TreeNodes.RUN);
                ElementTemplate state = state(name.replace(",", "")).holding(body);
                entries.add(new PaletteEntry(RUNS, name, "A state that runs " + name + ".", type, state));
            }
        }
        for (PaletteEntry node : PaletteEntry.allOf(declarations)) {
            if (node.type().equals(TreeNodes.ACTION) || node.type().equals(TreeNodes.WAIT)) {
                ElementTemplate state =
                        state(node.name()).holding(RepeatEdits.newWork().holding(node.template()));
                entries.add(new PaletteEntry("A state that does", node.name(), node.help(), node.type(), state));
            }
        }
        entries.add(PaletteEntry.of("New state", "", "A new state of this name.", MachineParts.STATE));
        return entries;
    }

    /** Returns whether an entry is a state that runs the behaviour of its name. */
    public static boolean runsBehavior(PaletteEntry entry) {
        return entry.group().equals(RUNS);
    }

    private static PaletteEntry history(String title, String help) {
        return PaletteEntry.of(STATES, title, help, MachineParts.HISTORY).with("Name", MachineParts.HISTORY.name());
    }

    private static ElementTemplate state(String name) {
        return ElementTemplate.of(MachineParts.STATE).with("Name", name);
    }
}
