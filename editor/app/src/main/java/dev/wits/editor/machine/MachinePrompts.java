package dev.wits.editor.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.machine.MachinePalette;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.machine.TransitionEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks in a search box for what an edit needs. */
final class MachinePrompts {
    private static final PaletteEntry STAY =
            PaletteEntry.of("Or", "Stay where it is", "It only runs its nodes.", MachineParts.TRANSITION);

    private MachinePrompts() {}

    static void addInside(MachinePage page, Element state) {
        offer(page, page.states(), entry -> page.apply(StateEdits.add(Address.of(state), entry.template())));
    }

    static void run(MachinePage page, Element state) {
        List<PaletteEntry> behaviors = page.states().stream()
                .filter(MachinePalette::runsBehavior)
                .map(entry -> new PaletteEntry("Run", entry.name(), "", entry.type(), entry.template()))
                .toList();
        if (behaviors.isEmpty()) {
            page.say(
                    "The project has no other behaviour yet. Make one with File › New, or give the state nodes of its own.");
        } else {
            offer(page, behaviors, entry -> page.apply(StateEdits.run(Address.of(state), entry.name())));
        }
    }

    /** Asks where a new transition from a state, or from the machine, leads: to a state that there is, or to a new one. */
    static void connect(MachinePage page, Element source) {
        Map<PaletteEntry, Edit> choices = new LinkedHashMap<>();
        ElementTemplate transition = ElementTemplate.of(MachineParts.TRANSITION);
        MachineStates.inside(page.element())
                .forEach(state -> state.type()
                        .ifPresent(type -> choices.putIfAbsent(
                                new PaletteEntry("Go to", NodeIds.label(state), "", type, transition),
                                TransitionEdits.connect(Address.of(source), Address.of(state)))));
        choices.put(STAY, TransitionEdits.stay(Address.of(source)));
        Set<String> taken = choices.keySet().stream().map(PaletteEntry::name).collect(Collectors.toSet());
        Stream<PaletteEntry> fresh = page.states().stream().filter(entry -> !taken.contains(entry.name()));
        Address home = Address.of(MachineStates.homeBeside(source));
        offer(
                page,
                Stream.concat(choices.keySet().stream(), fresh).toList(),
                entry -> page.connect(choices.getOrDefault(
                        entry,
                        TransitionEdits.connectToNew(Address.of(source), StateEdits.add(home, entry.template())))));
    }

    /** The answer is dropped if the machine has changed meanwhile, since the edit holds addresses in it. */
    private static void offer(MachinePage page, List<PaletteEntry> entries, Consumer<PaletteEntry> edit) {
        Element machine = page.element();
        page.search(entries, entry -> {
            if (page.element().equals(machine)) {
                edit.accept(entry);
            }
        });
    }
}
