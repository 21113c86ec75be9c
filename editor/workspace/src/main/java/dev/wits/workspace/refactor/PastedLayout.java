package dev.wits.workspace.refactor;

import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives pasted states the places and the bent arrows that their originals had. */
final class PastedLayout {
    /** Where each state went, by the key that its original has in a layout. */
    private final Map<String, Address> copies = new LinkedHashMap<>();

    PastedLayout(List<Element> originals, List<Address> pasted) {
        for (int i = 0; i < pasted.size(); i++) {
            pair(originals.get(i), pasted.get(i));
        }
    }

    private void pair(Element original, Address copy) {
        if (ElementQueries.isState(original)) {
            copies.put(GraphLayout.keyOf(original), copy);
            for (int i = 0; i < original.children().size(); i++) {
                pair(original.children().get(i), copy.child(i));
            }
        }
    }

    List<Edit> edits(GraphLayout layout) {
        List<Edit> edits = new ArrayList<>();
        Map<Address, GraphLayout.Position> places = new LinkedHashMap<>();
        copies.forEach((key, copy) ->
                places.compute(copy, (same, unused) -> layout.boxes().get(key)));
        places.keySet().stream().findFirst().ifPresent(first -> edits.add(LayoutEdits.placeAll(first, places)));
        for (GraphLayout.Arrow arrow : layout.arrows()) {
            Address source = copies.get(arrow.from());
            if (source != null && copies.keySet().containsAll(arrow.to())) {
                edits.add(LayoutEdits.bend(
                        source, arrow.to().stream().map(copies::get).toList(), arrow.bends()));
            }
        }
        return edits;
    }
}
