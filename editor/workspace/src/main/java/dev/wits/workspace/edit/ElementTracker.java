package dev.wits.workspace.edit;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Tells which element of a later version of a file is the same one as an element of an earlier version. */
public final class ElementTracker {
    private ElementTracker() {}

    /** Returns what an element has become, going by its id, its name, its place and its text, in that order. */
    public static Optional<Element> follow(Element old, Document now) {
        Element oldParent = old.parent().orElse(null);
        if (old.source().equals(now.source())) {
            return Optional.of(old);
        }
        if (oldParent == null) {
            return now.root();
        }
        return byId(old, now)
                .or(() -> follow(oldParent, now)
                        .flatMap(parent -> among(old, oldParent.children(old.tag()), parent.children(old.tag()))));
    }

    private static Optional<Element> byId(Element old, Document now) {
        Element definition = NodeIds.definitionOf(old);
        if (old.value("Id").isEmpty() || definition.equals(old)) {
            return Optional.empty();
        }
        return follow(definition, now)
                .flatMap(found -> only(found.descendants().toList(), old, element -> element.value("Id")));
    }

    private static Optional<Element> among(Element old, List<Element> before, List<Element> after) {
        Function<Element, String> name = element -> element.value("Name");
        int index = before.indexOf(old);
        return only(before, old, name)
                .flatMap(unique -> only(after, old, name))
                .or(() ->
                        index >= 0 && before.size() == after.size() ? Optional.of(after.get(index)) : Optional.empty())
                .or(() -> only(after, old, Element::xml));
    }

    /** Returns the one candidate that has the same trait as an element, unless that trait is empty. */
    public static Optional<Element> only(List<Element> candidates, Element like, Function<Element, String> trait) {
        String wanted = trait.apply(like);
        List<Element> alike = candidates.stream()
                .filter(candidate -> trait.apply(candidate).equals(wanted))
                .toList();
        return alike.size() == 1 && !wanted.isEmpty() ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
