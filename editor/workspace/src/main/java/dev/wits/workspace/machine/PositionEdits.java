package dev.wits.workspace.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Edits to where a machine's states stand. They touch nothing but the {@code Layout} block. */
public final class PositionEdits {
    private PositionEdits() {}

    /** Records the places of states, in the map's order. Those that the file already has cost no line. */
    public static Edit place(Address machine, Map<Address, Position> places) {
        return LayoutEdits.placeAll(machine, places).labelled("Move state");
    }

    /** Takes away the bends of arrows that no transition runs along any more, and points at an element of the machine. */
    static Edit forgetLostArrows(Element shown) {
        Element machine = NodeIds.definitionOf(shown);
        List<GraphLayout.Arrow> lost = new ArrayList<>(GraphLayout.of(machine).arrows());
        Map<String, Element> byName = new HashMap<>();
        MachineStates.inside(machine).forEach(state -> byName.putIfAbsent(state.value("Name"), state));
        MachineStates.andInside(machine).forEach(source -> {
            for (Element transition : source.children(MachineParts.TRANSITION)) {
                List<Element> targets = NameLists.names(transition.value("To")).stream()
                        .distinct()
                        .filter(byName::containsKey)
                        .map(byName::get)
                        .toList();
                lost.removeIf(arrow -> arrow.joins(source, targets));
            }
        });
        Set<Element> items = lost.stream().map(GraphLayout.Arrow::element).collect(Collectors.toSet());
        return items.isEmpty() ? Edit.pointingAt(shown) : LayoutEdits.forget(Address.of(shown), items::contains);
    }

    /** Returns the edit that takes away the places of states that are about to go. */
    static Edit forget(Element machine, List<Element> gone, List<Element> kept) {
        Set<String> keys = keysOf(gone);
        keys.removeAll(keysOf(kept));
        return GraphLayout.of(machine).boxes().keySet().stream().noneMatch(keys::contains)
                ? Edit.pointingAt(machine)
                : LayoutEdits.forget(Address.of(machine), item -> item.is("Box") && keys.contains(item.value("For")));
    }

    /** A state may have been placed under its name, before it had an id. */
    private static Set<String> keysOf(List<Element> states) {
        Set<String> keys = MachineStates.namesOf(states.stream());
        states.forEach(state -> keys.add(GraphLayout.keyOf(state)));
        return keys;
    }
}
