package dev.wits.editor.machine;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Template;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.machine.States;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Gives a window the state machine's page, and the commands that shape a machine. */
public final class Machines {
    private final Workbench bench;

    private Machines(Workbench bench) {
        this.bench = bench;
    }

    public static void install(Workbench bench) {

        bench.navigator()
                .register(
                        element -> element.type().equals(Optional.of(Definitions.MACHINE)),
                        machine -> new MachinePage(machine, bench));
        NewDefinitions.offer(bench, "state machine", "", Template.of(Definitions.MACHINE));
        Machines machines = new Machines(bench);
        machines.addAdding();
        machines.addShaping();
    }

    private void addAdding() {
        bench.add(
                Slot.ADD,
                on("Add a state inside…", "", state -> state.is(MachineParts.STATE), Choices::addInside),
                on("Add a transition to…", "Shortcut+J", state -> state.is(MachineParts.STATE), Choices::connect),
                bench.commandOn(
                        MachinePage.class,
                        "Add a transition from any state to…",
                        "",
                        page -> States.inside(page.element()).findAny().isPresent(),
                        page -> Choices.connect(page, page.element())),
                on("Run a behaviour…", "", States::canRunAnother, Choices::run));
    }

    private void addShaping() {
        bench.add(
                Slot.SHAPE,
                edit("Edit what it runs", MachineParts.DO),
                edit("Edit \"On enter\"", MachineParts.ON_ENTER),
                edit("Edit \"On exit\"", Parts.ON_EXIT),
                edit("Edit \"On initial\"", MachineParts.ON_INITIAL).shownWhile(this::holderIsSelected),
                on(
                        "Edit the transition's nodes",
                        "",
                        element -> element.is(MachineParts.TRANSITION),
                        MachinePage::enter),
                on(
                        "Set as initial",
                        "",
                        state -> States.isState(state)
                                && state.parent().filter(States::isParallel).isEmpty(),
                        (page, state) -> page.apply(StateEdits.setInitial(Address.of(state)))),
                bench.commandOn(
                        MachinePage.class,
                        "Arrange automatically",
                        "",
                        MachinePage::isPlacedByHand,
                        MachinePage::arrange));
    }

    private boolean holderIsSelected() {
        return bench.page(MachinePage.class).stream()
                .flatMap(page -> page.selection().stream())
                .flatMap(States::inside)
                .findAny()
                .isPresent();
    }

    /** Makes a command for when one thing is selected. */
    private Command on(
            String label, String shortcut, Predicate<Element> applies, BiConsumer<MachinePage, Element> action) {
        return bench.commandOn(
                MachinePage.class,
                label,
                shortcut,
                page -> page.selection().size() == 1
                        && applies.test(page.selection().get(0)),
                page -> action.accept(page, page.selection().get(0)));
    }

    private Command edit(String label, ElementType part) {
        return on(label, "", state -> States.canHave(state, part), (page, state) -> page.goInto(state, part));
    }
}
