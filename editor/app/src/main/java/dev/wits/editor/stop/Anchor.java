package dev.wits.editor.stop;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Trail;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Outline;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hold on an element that lasts through edits. While the element is gone it waits for it, as for an undo. */
final class Anchor {
    private String key;
    private @Nullable Element lastSeen;
    private List<Document> seenIn = List.of();
    private boolean present;

    /** Makes one that finds its element when it first follows some documents. */
    Anchor(String key) {
        this.key = key;
    }

    Anchor(Element element, List<Document> documents) {
        key = new Identities().keyOf(element);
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
        Optional<Element> found = lastSeen == null ? new Outline(documents).node(key) : in(documents);
        present = found.isPresent();
        found.ifPresent(element -> {
            key = new Identities().keyOf(element);
            lastSeen = element;
            seenIn = documents;
        });
    }

    /** Returns its key in another version of the project, such as the one that a game runs. */
    Optional<String> keyIn(List<Document> version) {
        return present ? in(version).map(new Identities()::keyOf) : Optional.empty();
    }

    private Optional<Element> in(List<Document> version) {
        return new Successors(seenIn, version, present).of(requireNonNull(lastSeen));
    }

    /** Says where it is, in a designer's terms. */
    String place() {
        return lastSeen == null ? key : placeOf(lastSeen);
    }

    private static String placeOf(Element element) {
        return element.is(MachineParts.TRANSITION)
                ? Trail.to(element.parent().orElseThrow()) + " › " + NodeIndex.label(element)
                : Trail.to(element);
    }
}
