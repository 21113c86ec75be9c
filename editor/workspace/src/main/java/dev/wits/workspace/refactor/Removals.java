package dev.wits.workspace.refactor;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.SymbolResolver;
import java.util.ArrayList;
import java.util.List;

/** Deletes whole definitions. */
public final class Removals {
    private Removals() {}

    /** Deletes a definition together with its positions, frames and notes. Whatever refers to it is left as it is. */
    public static Edit delete(Address definition) {
        return Edit.deciding("Delete", definition, (document, found) -> {
            List<Element> doomed = new ArrayList<>(List.of(found));
            boolean sharesGraph = ElementQueries.parentOf(found).children().stream()
                    .anyMatch(other -> !other.equals(found)
                            && SymbolResolver.canBeDrawn(other)
                            && other.value("Name").equals(found.value("Name")));
            ClipboardWriter.graphOf(found)
                    .filter(graph -> !sharesGraph)
                    .map(graph -> ElementQueries.parentOf(graph).children().size() == 1
                            ? ElementQueries.parentOf(graph)
                            : graph)
                    .ifPresent(doomed::add);
            return Splices.removing(doomed, Address.ofFile(definition.file()));
        });
    }
}
