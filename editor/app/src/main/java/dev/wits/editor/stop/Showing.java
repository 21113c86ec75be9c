package dev.wits.editor.stop;

import dev.wits.editor.session.Workbench;
import dev.wits.protocol.history.Version;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Outline;
import java.util.List;
import java.util.Optional;

/** Finds in the open project what a game has spoken of, and brings it into view. */
final class Showing {
    private Showing() {}

    /** Returns what the element of a key in a game's files has since become. */
    static Optional<Element> find(Workbench bench, Version version, String key) {
        List<Document> open = bench.workspace().documents();
        return version.index()
                .find(key)
                .flatMap(new Successors(version.documents(), open, true)::of)
                .or(() -> new Outline(open).node(key));
    }

    /** A picker inside a node has no card on that node's page, so it is shown on its own. */
    static void reveal(Workbench bench, Element element) {
        if (Stoppable.isPicker(element)) {
            bench.navigator().open(Address.of(element));
        } else {
            bench.navigator().reveal(Address.of(element));
        }
    }
}
