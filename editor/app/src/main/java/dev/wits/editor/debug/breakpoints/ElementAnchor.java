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

/** A hold on an element that lasts through edits. While the element is gone it waits for an undo, or for a paste. */
final class ElementAnchor {
    private String key;
    private @Nullable Element lastSeen;
    private List<Document> seenIn = List.of();
    private List<Document> followed = List.of();
    private boolean present;

    /** While it is gone: the outermost element that went along with it. */
    private @Nullable Element removed;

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
        Optional<Element> found = lastSeen == null
                ? byKey(documents)
                : in(documents).or(() -> pasted(new ElementMapping(followed, documents, true)));
        if (present && found.isEmpty()) {
            ElementMapping mapping = new ElementMapping(seenIn, documents, true);
            removed = requireNonNull(lastSeen)
                    .outwards()
                    .takeWhile(outer ->
                            outer.parent().isPresent() && mapping.of(outer).isEmpty())
                    .reduce((inner, outer) -> outer)
                    .orElse(null);
        }
        present = found.isPresent();
        followed = documents;
        found.ifPresent(element -> {
            key = new NodeIds().keyOf(element);
            lastSeen = element;
            seenIn = documents;
            removed = null;
        });
    }

    /** If its definition was renamed while the editor was closed, its {@code Id} may still tell. */
    private Optional<Element> byKey(List<Document> documents) {
        ProjectOutline outline = new ProjectOutline(documents);
        int hash = key.lastIndexOf('#');
        if (hash < 0 || outline.named(key.substring(0, hash)).findAny().isPresent()) {
            return outline.node(key);
        }
        List<Element> found = outline.definitions().stream()
                .flatMap(Element::descendants)
                .filter(element -> element.value("Id").equals(key.substring(hash + 1)))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : outline.node(key);
    }

    /** Finds it in a copy of what was removed, if the latest edit has brought one. */
    private Optional<Element> pasted(ElementMapping edit) {
        Element outermost = removed;
        if (outermost == null) {
            return Optional.empty();
        }
        int place = outermost.descendants().toList().indexOf(lastSeen);
        return edit.newLike(outermost)
                .map(copy -> place < 0 ? copy : copy.descendants().toList().get(place));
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
