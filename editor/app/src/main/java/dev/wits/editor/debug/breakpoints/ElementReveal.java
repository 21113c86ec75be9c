package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.session.Workbench;
import dev.wits.protocol.history.LoadedSources;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;

/** Finds in the open project what a game has spoken of, and brings it into view. */
final class ElementReveal {
    private ElementReveal() {}

    /** Returns what the element of a key in a game's files has since become. */
    static Optional<Element> find(Workbench bench, LoadedSources version, String key) {
        List<Document> open = bench.workspace().documents();
        return version.index()
                .find(key)
                .flatMap(new ElementMapping(version.documents(), open, true)::of)
                .or(() -> new ProjectOutline(open).node(key));
    }

    /** A picker inside a node has no card on that node's page, so it is shown on its own. */
    static void reveal(Workbench bench, Element element) {
        if (StopLocations.isPicker(element)) {
            bench.navigator().open(Address.of(element));
        } else {
            bench.navigator().reveal(Address.of(element));
        }
    }
}
