package dev.wits.editor.debug.breakpoints;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTracker;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells what the elements of one version of a project are in another. Unlike {@link ElementTracker} it looks beyond an
 * element's parent, so it keeps up with a node that has no {@code Id} and is moved.
 *
 * @param adjacent whether so little lies between the two that an element's place among its siblings still tells
 */
record ElementMapping(List<Document> from, List<Document> to, boolean adjacent) {
    Optional<Element> of(Element old) {
        if (to.stream().anyMatch(document -> document.source().equals(old.source()))) {
            return Optional.of(old);
        }
        Element definition = NodeIds.definitionOf(old);
        if (definition.equals(old)) {
            return ofDefinition(old);
        }
        return ofDefinition(definition)
                .flatMap(now -> inDefinition(old, definition, now))
                .or(() -> amongSiblings(old))
                .or(() -> only(old, alike(old, everything(from)), alike(old, everything(to)), ElementMapping::wording))
                .or(() -> only(old, namesakes(old, from), namesakes(old, to), ElementMapping::content));
    }

    /** Returns the one element that says just what an old one did, and that the first version had nothing for. */
    Optional<Element> newLike(Element old) {
        ElementMapping back = new ElementMapping(to, from, false);
        String content = content(old);
        List<Element> found = namesakes(old, to).stream()
                .filter(now -> content(now).equals(content) && back.of(now).isEmpty())
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private Optional<Element> ofDefinition(Element old) {
        return alike(old, new ProjectOutline(to).named(old.value("Name"))).stream()
                .findFirst()
                .or(() -> to.stream()
                        .filter(document ->
                                adjacent && document.name().equals(old.source().name()))
                        .findFirst()
                        .flatMap(document -> ElementTracker.follow(old, document)));
    }

    private static Optional<Element> inDefinition(Element old, Element definition, Element now) {
        if (!old.value("Id").isEmpty()) {
            // Whatever its tag, since a node keeps its Id when its type is changed.
            List<Element> all = now.descendants().toList();
            return ElementTracker.only(alike(old, all.stream()), old, element -> element.value("Id"))
                    .or(() -> ElementTracker.only(all, old, element -> element.value("Id")));
        }
        List<Element> before = alike(old, definition.descendants());
        List<Element> after = alike(old, now.descendants());
        return only(old, before, after, ElementMapping::wording)
                .or(() -> only(old, before, after, element -> element.value("Name")));
    }

    private Optional<Element> amongSiblings(Element old) {
        Element parent = old.parent().orElseThrow();
        List<Element> before = parent.children(old.tag());
        List<Element> after = of(parent).map(now -> now.children(old.tag())).orElse(List.of());
        return only(old, before, after, ElementMapping::wording)
                .or(() -> only(old, before, after, ElementMapping::content))
                .or(() -> adjacent && before.size() == after.size()
                        ? Optional.of(after.get(before.indexOf(old)))
                        : Optional.empty());
    }

    /** Returns the element that shares a trait with the old one, if that sets each of them apart from the rest. */
    private static Optional<Element> only(
            Element old, List<Element> before, List<Element> after, Function<Element, String> trait) {
        return ElementTracker.only(before, old, trait).flatMap(unique -> ElementTracker.only(after, old, trait));
    }

    /** A move changes the indentation. */
    private static String wording(Element element) {
        return element.xml().lines().map(String::strip).collect(Collectors.joining());
    }

    /** What is pasted gets new ids, and a node loses its weight where its new parent has no use for one. */
    private static String content(Element element) {
        String settings = element.attributes().stream()
                .filter(setting -> !setting.name().equalsIgnoreCase("Id"))
                .filter(setting -> !(element.isNode() && setting.name().equalsIgnoreCase("Weight")))
                .map(setting -> setting.name() + "=" + setting.value())
                .collect(Collectors.joining(" "));
        return element.children().stream()
                .map(ElementMapping::content)
                .collect(Collectors.joining(
                        "",
                        "<" + element.tag() + " " + settings + ">"
                                + element.text().strip(),
                        "</>"));
    }

    private static List<Element> namesakes(Element old, List<Document> documents) {
        return alike(old, everything(documents)).stream()
                .filter(element -> element.value("Name").equals(old.value("Name")))
                .toList();
    }

    private static List<Element> alike(Element old, Stream<Element> elements) {
        return elements.filter(element -> element.is(old.tag())).toList();
    }

    private static Stream<Element> everything(List<Document> documents) {
        return new ProjectOutline(documents)
                .definitions().stream()
                        .flatMap(definition -> Stream.concat(Stream.of(definition), definition.descendants()));
    }
}
