package dev.wits.workspace.machine;

import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Edits to where a machine's states stand. They touch nothing but the {@code Layout} block. */
public final class PositionEdits {
    private PositionEdits() {}

    /** Records the places of states, in the map's order. Those that the file already has cost no line. */
    public static Edit place(Address machine, Map<Address, Position> places) {
        return Edit.of("Move state", machine, (document, definition) -> {
            Map<String, Position> written = GraphLayout.of(definition).boxes();
            List<Edit> edits = new ArrayList<>();
            places.forEach((state, place) -> {
                Position old = written.get(GraphLayout.keyOf(Edit.locate(state, document)));
                if (old == null || old.x() != place.x() || old.y() != place.y()) {
                    edits.add(LayoutEdits.place(state, place.x(), place.y()));
                }
            });
            return Edit.applyAll(document, edits, machine);
        });
    }

    /** Returns the edits that take away the places of states that are about to go. */
    static List<Edit> forget(Element machine, List<Element> gone, List<Element> kept) {
        Set<String> keys = keysOf(gone);
        keys.removeAll(keysOf(kept));
        return GraphLayout.graphOf(machine).stream()
                .flatMap(graph -> graph.children("Box").stream())
                .filter(box -> keys.contains(box.value("For")))
                .sorted(Comparator.comparingInt(box -> -box.start()))
                .map(box -> LayoutEdits.delete(Address.of(machine), Address.of(box)))
                .toList();
    }

    /** A state may have been placed under its name, before it had an id. */
    private static Set<String> keysOf(List<Element> states) {
        Set<String> keys = MachineStates.namesOf(states.stream());
        states.forEach(state -> keys.add(GraphLayout.keyOf(state)));
        return keys;
    }
}
