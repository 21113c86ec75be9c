package dev.wits.editor.debug.breakpoints;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.ElementPath;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hold on an element that lasts through edits. While the element is gone it waits for it, as for an undo. */
final class ElementAnchor {
    private String key;
    private @Nullable Element lastSeen;
    private List<Document> seenIn = List.of();
    private boolean present;

    /** Makes one that finds its element when it first follows some documents. */
    ElementAnchor(String key) {
        this.key = key;
    }

    ElementAnchor(Element element, List<Document> documents) {
        key = new NodeIds().keyOf(element);
        lastSeen = element;
        seenIn = documents;
        present = true;
    }

    /** Returns the element's key, or the last that it had. */
    String key() {
        return key;
    }

    Optional<Element> element() {
        return Optional.ofNullable(present ? lastSeen : null);
    }

    boolean holds(Element element) {
        return present && element.equals(lastSeen);
    }

    void follow(List<Document> documents) {
        Optional<Element> found = lastSeen == null ? new ProjectOutline(documents).node(key) : in(documents);
        present = found.isPresent();
        found.ifPresent(element -> {
            key = new NodeIds().keyOf(element);
            lastSeen = element;
            seenIn = documents;
        });
    }

    /** Returns its key in another version of the project, such as the one that a game runs. */
    Optional<String> keyIn(List<Document> version) {
        return present ? in(version).map(new NodeIds()::keyOf) : Optional.empty();
    }

    private Optional<Element> in(List<Document> version) {
        return new ElementMapping(seenIn, version, present).of(requireNonNull(lastSeen));
    }

    /** Says where it is, in a designer's terms. */
    String place() {
        return lastSeen == null ? key : placeOf(lastSeen);
    }

    private static String placeOf(Element element) {
        return element.is(MachineParts.TRANSITION)
                ? ElementPath.to(element.parent().orElseThrow()) + " › " + NodeIndex.label(element)
                : ElementPath.to(element);
    }
}
