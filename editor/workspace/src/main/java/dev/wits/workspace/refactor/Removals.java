package dev.wits.workspace.refactor;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Splices;
import java.util.ArrayList;
import java.util.List;

/** Deletes whole definitions. */
public final class Removals {
    private Removals() {}

    /** Deletes a definition together with its positions, frames and notes. Whatever refers to it is left as it is. */
    public static Edit delete(Address definition) {
        return Edit.deciding("Delete", definition, (document, found) -> {
            List<Element> doomed = new ArrayList<>(List.of(found));
            boolean sharesGraph = Elements.parentOf(found).children().stream()
                    .anyMatch(other -> !other.equals(found)
                            && Meanings.canBeDrawn(other)
                            && Elements.nameOf(other).equals(Elements.nameOf(found)));
            Clips.graphOf(found)
                    .filter(graph -> !sharesGraph)
                    .map(graph -> Elements.parentOf(graph).children().size() == 1 ? Elements.parentOf(graph) : graph)
                    .ifPresent(doomed::add);
            return Splices.removing(doomed, Address.ofFile(definition.file()));
        });
    }
}
