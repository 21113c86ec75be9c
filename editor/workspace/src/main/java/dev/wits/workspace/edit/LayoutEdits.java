package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Edits to the {@code Layout} block, which {@link GraphLayout} reads. Each is about an element of the graph, and points
 * back at it, so that undoing one shows the graph.
 */
public final class LayoutEdits {
    private LayoutEdits() {}

    /** Records where an element was put by hand. */
    public static Edit place(Address element, double x, double y) {
        return onGraph("Move", element, (found, graph) -> {
            String key = GraphLayout.keyOf(found);
            return graph.children("Box").stream()
                    .filter(box -> box.value("For").equals(key))
                    .reduce((first, last) -> last)
                    .map(box -> moveTo(Address.of(box), x, y))
                    .orElseGet(() -> DefinitionEdits.append(
                            graph, at(ElementTemplate.of("Box").with("For", key), x, y)));
        });
    }

    /** Forgets every position in a definition, and keeps its frames and notes. */
    public static Edit forgetPlaces(Address definition) {
        return onGraph(
                "Arrange automatically",
                definition,
                (found, graph) -> Splices.removing(graph.children("Box"), definition));
    }

    /** Puts a frame around elements of one definition. Those without an id are given one. */
    public static Edit addFrame(List<Address> elements, String title) {
        Edit edit = identify(elements.get(0));
        for (Address element : elements) {
            edit = edit.then(unused -> identify(element));
        }
        return edit.labelled("Add frame")
                .then(last -> onGraph("", Address.of(last), (found, graph) -> {
                    String ids = elements.stream()
                            .map(element ->
                                    element.below(rootOf(graph)).orElseThrow().value("Id"))
                            .collect(Collectors.joining(", "));
                    return DefinitionEdits.append(
                            graph,
                            ElementTemplate.of("Frame").with("Name", title).with("Around", ids));
                }));
    }

    /** Adds a note so far from an element's corner or, given a definition, from its graph's origin. */
    public static Edit addNote(Address near, double x, double y, String text) {
        boolean free = near.equals(near.definition());
        Edit add = onGraph("Add sticky note", near, (found, graph) -> {
            ElementTemplate note = ElementTemplate.of("Note").with("Near", free ? "" : found.value("Id"));
            return DefinitionEdits.append(graph, at(note, x, y).holding(text));
        });
        return free ? add : identify(near).labelled(add.label()).then(unused -> add);
    }

    public static Edit moveNote(Address shown, Address note, double x, double y) {
        return onGraph("Move sticky note", shown, (found, graph) -> moveTo(note, x, y));
    }

    /** Rewrites a note's text or a frame's title. */
    public static Edit reword(Address shown, Address item, String text) {
        return onGraph("Edit text", shown, (found, graph) -> {
            boolean isNote =
                    item.below(rootOf(graph)).filter(note -> note.is("Note")).isPresent();
            return isNote ? ValueEdits.setComment(item, text) : ValueEdits.set(item, "Name", text);
        });
    }

    private static Element rootOf(Element graph) {
        return graph.parent().flatMap(Element::parent).orElseThrow();
    }

    /** Deletes a note or a frame. */
    public static Edit delete(Address shown, Address item) {
        return onGraph("Delete", shown, (found, graph) -> NodeEdits.delete(item));
    }

    private static Edit identify(Address element) {
        return Edit.deciding("", element, (document, found) -> {
            boolean hasOne = !found.value("Id").isEmpty();
            return hasOne ? Edit.pointingAt(found) : ValueEdits.set(element, "Id", Ids.fresh(document));
        });
    }

    /** Makes the graph if need be, changes it given the subject and the graph, and takes away what is left empty. */
    private static Edit onGraph(String label, Address subject, BiFunction<Element, Element, Edit> change) {
        return Edit.of(label, subject, (document, unused) -> {
            Document ready = withGraph(document, Edit.locate(subject.definition(), document));
            Document changed = change.apply(Edit.locate(subject, ready), graphOf(subject, ready))
                    .madeOf(ready);
            Element graph = graphOf(subject, changed);
            Element layout = graph.parent().orElseThrow();
            // A block that was written before the definitions stays, since its going would move them.
            boolean lastOfAll = layout.children().size() == 1
                    && layout.start() > Edit.locate(subject, changed).start();
            Document tidy = graph.children().isEmpty()
                    ? Splices.remove(changed, lastOfAll ? layout : graph).document()
                    : changed;
            return new Edit.Result(tidy, Edit.locate(subject, tidy).start());
        });
    }

    private static Element graphOf(Address subject, Document document) {
        return GraphLayout.graphOf(Edit.locate(subject.definition(), document)).orElseThrow();
    }

    private static Document withGraph(Document document, Element definition) {
        if (GraphLayout.graphOf(definition).isPresent()) {
            return document;
        }
        Element root = definition.parent().orElseThrow();
        ElementTemplate graph = ElementTemplate.of("Graph").with("Of", definition.value("Name"));
        Edit add = root.child(Parts.LAYOUT)
                .map(layout -> DefinitionEdits.append(layout, graph))
                .orElseGet(() -> DefinitionEdits.append(
                        root, ElementTemplate.of(Parts.LAYOUT).holding(graph)));
        return add.madeOf(document);
    }

    private static Edit moveTo(Address item, double x, double y) {
        return ValueEdits.set(item, "X", whole(x)).then(unused -> ValueEdits.set(item, "Y", whole(y)));
    }

    private static ElementTemplate at(ElementTemplate item, double x, double y) {
        return item.with("X", whole(x)).with("Y", whole(y));
    }

    private static String whole(double coordinate) {
        return String.valueOf(Math.round(coordinate));
    }
}
