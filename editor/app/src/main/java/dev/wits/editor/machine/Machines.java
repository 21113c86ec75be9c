package dev.wits.editor.machine;

import dev.wits.diagram.machine.TransitionLabel;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.machine.TransitionEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Gives a window the state machine's page, and the commands that shape a machine. */
public final class Machines {
    private Machines() {}

    public static void install(Workbench bench) {
        bench.navigator().register(Definitions.MACHINE, machine -> new MachinePage(machine, bench));
        NewDefinitions.offer(bench, "state machine", "", ElementTemplate.of(Definitions.MACHINE));
        addAdding(bench.commandsOn(MachinePage.class, Slot.ADD));
        addShaping(bench.commandsOn(MachinePage.class, Slot.SHAPE));
        SensorCommands.install(bench);
    }

    private static void addAdding(PageCommands<MachinePage> add) {
        Predicate<Element> isState = state -> state.is(MachineParts.STATE);
        add.addOn("Add a state inside…", "", one(isState), MachinePrompts::addInside);
        add.addOn("Add a transition to…", "Shortcut+J", one(isState), MachinePrompts::connect);
        add.addOn(
                "Add a transition from any state to…",
                "",
                page -> Optional.of(page.element()).filter(Machines::holdsStates),
                MachinePrompts::connect);
        add.addOn("Run a behaviour…", "", one(MachineStates::canRunAnother), MachinePrompts::run);
    }

    private static void addShaping(PageCommands<MachinePage> shape) {
        addEditing(shape, "Edit what it runs", MachineParts.DO);
        addEditing(shape, "Edit \"On enter\"", MachineParts.ON_ENTER);
        addEditing(shape, "Edit \"On exit\"", Parts.ON_EXIT);
        addEditing(shape, "Edit \"On initial\"", MachineParts.ON_INITIAL)
                .shownWhile(() -> shape.front().get().stream()
                        .flatMap(page -> page.selection().stream())
                        .anyMatch(Machines::holdsStates));
        Predicate<Element> isTransition = element -> element.is(MachineParts.TRANSITION);
        shape.addOn("Edit the transition's nodes", "", one(isTransition), MachinePage::enter);
        Function<MachinePage, Optional<Element>> rival = one(isTransition.and(transition -> transition
                        .parent()
                        .orElseThrow()
                        .children(MachineParts.TRANSITION)
                        .size()
                > 1));
        shape.addOn(
                "Try it earlier",
                "Alt+Left",
                rival,
                (page, transition) -> page.apply(TransitionEdits.reorder(Address.of(transition), true)));
        shape.addOn(
                "Try it later",
                "Alt+Right",
                rival,
                (page, transition) -> page.apply(TransitionEdits.reorder(Address.of(transition), false)));
        shape.addOn("Go to its target", "F12", Machines::selectedTarget, MachinePage::goTo);
        shape.add("Straighten the arrow", "", page -> !page.selectedBent().isEmpty(), MachinePage::straighten);
        shape.addOn(
                "Set as initial",
                "",
                one(state -> ElementQueries.isState(state)
                        && state.parent().filter(MachineStates::isParallel).isEmpty()),
                (page, state) -> page.apply(StateEdits.setInitial(Address.of(state))));
        shape.add("Arrange automatically", "", MachinePage::isPlacedByHand, MachinePage::arrange);
    }

    private static Command addEditing(PageCommands<MachinePage> shape, String label, ElementType part) {
        return shape.addOn(
                label, "", one(state -> MachineStates.canHave(state, part)), (page, state) -> page.open(state, part));
    }

    private static Optional<Element> selectedTarget(MachinePage page) {
        return page.isCurrent() && page.selectedPiece().orElse(null) instanceof TransitionLabel label
                ? label.course().targets().stream().findFirst()
                : Optional.empty();
    }

    private static boolean holdsStates(Element element) {
        return MachineStates.inside(element).findAny().isPresent();
    }

    /** Finds what is selected, if that is one thing and a command applies to it. */
    private static Function<MachinePage, Optional<Element>> one(Predicate<Element> applies) {
        return page -> page.selection().size() == 1
                ? Optional.of(page.selection().get(0)).filter(applies)
                : Optional.empty();
    }
}
