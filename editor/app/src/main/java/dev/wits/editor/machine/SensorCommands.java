package dev.wits.editor.machine;

import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The command that leads to the sensors of the selected state, or else of the behaviour in front, of whatever kind. */
final class SensorCommands {
    private SensorCommands() {}

    static void install(Workbench bench) {
        Supplier<Optional<GraphPage<?>>> front = () -> bench.page(GraphPage.class)
                .<GraphPage<?>>map(page -> (GraphPage<?>) page)
                .filter(page -> page.element().has(Trait.BEHAVIOR));
        new PageCommands<>(bench.commands(), Slot.ADD, front).add("Add sensors", "", page -> open(bench, page));
    }

    private static void open(Workbench bench, GraphPage<?> page) {
        Element owner = Stream.concat(page.selection().stream(), Stream.of(page.element()))
                .filter(element -> ElementQueries.canHold(element, Parts.SENSORS))
                .findFirst()
                .orElseThrow();
        if (owner.is(Definitions.TREE) || owner.has(Trait.PLANNER)) {
            page.apply(StateEdits.withPart(Address.of(owner), Parts.SENSORS));
        } else {
            bench.session()
                    .apply(StateEdits.withPart(Address.of(owner), Parts.SENSORS))
                    .ifPresent(page::goInto);
        }
    }
}
