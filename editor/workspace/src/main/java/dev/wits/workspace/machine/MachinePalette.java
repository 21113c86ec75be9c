package dev.wits.workspace.machine;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Template;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;

/** What can be added to a machine. */
public final class MachinePalette {
    private static final String STATES = "States";

    private MachinePalette() {}

    /** Lists the kinds of state, and then a state that runs each of the other behaviours. */
    public static List<PaletteEntry> of(Element machine, Declarations declarations) {
        Template history = named("History", "History");
        List<PaletteEntry> entries = new ArrayList<>(List.of(
                new PaletteEntry(
                        STATES, "State", MachineParts.STATE.help(), MachineParts.STATE, named("State", "State")),
                new PaletteEntry(
                        STATES,
                        "Parallel state",
                        "A state whose regions are all active at once.",
                        MachineParts.STATE,
                        named("State", "Parallel")
                                .with("Parallel", "true")
                                .holding(named("State", "Region"), named("State", "Region"))),
                new PaletteEntry(
                        STATES, "Final state", MachineParts.FINAL.help(), MachineParts.FINAL, named("Final", "Done")),
                new PaletteEntry(
                        STATES,
                        "History",
                        "Leads back to the state beside it that was active last.",
                        MachineParts.HISTORY,
                        history),
                new PaletteEntry(
                        STATES,
                        "Deep history",
                        "Leads back to the innermost states that were active last.",
                        MachineParts.HISTORY,
                        history.with("Deep", "true"))));
        entries.addAll(behaviors(machine, declarations));
        return entries;
    }

    private static List<PaletteEntry> behaviors(Element machine, Declarations declarations) {
        List<PaletteEntry> entries = new ArrayList<>();
        for (Behavior behavior : declarations.behaviors()) {
            String name = behavior.name();
            if (!name.equals(machine.value("Name"))) {
                Template body = Template.of("Do").holding(Template.of("Run").with("Behavior", name));
                ElementType type = Catalogue.typeOf(behavior.element()).orElse(TreeNodes.RUN);
                entries.add(new PaletteEntry(
                        "A state that runs",
                        name,
                        "A state that runs " + name + ".",
                        type,
                        named("State", name.replace(",", "")).holding(body)));
            }
        }
        return entries;
    }

    /** Returns whether an entry is a state that runs the behaviour of its name. */
    public static boolean runsBehavior(PaletteEntry entry) {
        return !entry.group().equals(STATES);
    }

    private static Template named(String tag, String name) {
        return Template.of(tag).with("Name", name);
    }
}
