package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Bends;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Edits to the {@code Layout} block, which {@link GraphLayout} reads. Each is about an element of the graph, and points
 * back at it, so that undoing one shows the graph.
 */
public final class LayoutEdits {
    private record Replacement(int start, int end, String text) {
        static Replacement ofValue(Element item, String name, String value) {
            Attribute attribute = item.attribute(name).orElseThrow();
            return new Replacement(attribute.valueStart(), attribute.valueEnd(), value);
        }
    }

    private LayoutEdits() {}

    /** Records where an element was put by hand. */
    public static Edit place(Address element, double x, double y) {
        return placeAll(element, Map.of(element, new Position(x, y)));
    }

    /** Records the places of elements of one definition, in the map's order.  It takes no longer for hundreds than for one. */
    public static Edit placeAll(Address shown, Map<Address, Position> places) {
        return onGraph("Move", shown, (found, graph) -> {
            Map<String, Element> boxes = new HashMap<>();
            graph.children("Box").stream()
                    .filter(box -> box.hasAttribute("X") && box.hasAttribute("Y"))
                    .forEach(box -> boxes.put(box.value("For"), box));
            List<Replacement> moved = new ArrayList<>();
            List<ElementTemplate> added = new ArrayList<>();
            Map<String, Position> byKey = new LinkedHashMap<>();
            places.forEach((element, place) ->
                    byKey.put(GraphLayout.keyOf(element.below(rootOf(graph)).orElseThrow()), place));
            byKey.forEach((key, place) -> {
                Element box = boxes.get(key);
                if (box == null) {
                    added.add(at(ElementTemplate.of("Box").with("For", key), place.x(), place.y()));
                } else if (box.number("X", Double.NaN) != place.x() || box.number("Y", Double.NaN) != place.y()) {
                    moved.add(Replacement.ofValue(box, "X", whole(place.x())));
                    moved.add(Replacement.ofValue(box, "Y", whole(place.y())));
                }
            });
            return replacing(graph, moved).then(same -> appending(same, added));
        });
    }

    /** Records how the arrow from a state, or from the machine, to some states is bent. Without any bends it is straight. */
    public static Edit bend(Address source, List<Address> targets, Bends bends) {
        String label = bends.points().isEmpty() ? "Straighten arrow" : "Bend arrow";
        return onGraph(label, source, (from, graph) -> {
            List<Element> to = targets.stream()
                    .map(target -> target.below(rootOf(graph)).orElseThrow())
                    .toList();
            List<Element> old = GraphLayout.of(NodeIds.definitionOf(from)).arrows().stream()
                    .filter(arrow -> arrow.joins(from, to))
                    .map(GraphLayout.Arrow::element)
                    .toList();
            if (bends.points().isEmpty()) {
                return removing(graph, old);
            }
            String through = bends.points().stream()
                    .map(point -> whole(point.x()) + " " + whole(point.y()))
                    .collect(Collectors.joining(", "));
            String labelled = bends.label() == 0 ? "" : String.valueOf(bends.label() + 1);
            if (!old.isEmpty()) {
                Address arrow = Address.of(old.get(old.size() - 1));
                return ValueEdits.set(arrow, "Through", through)
                        .then(unused -> ValueEdits.set(arrow, "Label", labelled));
            }
            return DefinitionEdits.append(
                    graph,
                    ElementTemplate.of("Arrow")
                            .with("For", source.equals(source.definition()) ? "" : GraphLayout.keyOf(from))
                            .with("To", to.stream().map(GraphLayout::keyOf).collect(Collectors.joining(", ")))
                            .with("Through", through)
                            .with("Label", labelled));
        });
    }

    /** Forgets every position and every bend in a definition, and keeps its frames and notes. */
    public static Edit forgetPlaces(Address definition) {
        return forget(definition, item -> item.is("Box") || item.is("Arrow")).labelled("Arrange automatically");
    }

    /** Takes some items out of the graph of the definition that an element is in. */
    public static Edit forget(Address shown, Predicate<Element> unwanted) {
        return onGraph(
                "",
                shown,
                (found, graph) -> removing(
                        graph, graph.children().stream().filter(unwanted).toList()));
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

    private static Edit removing(Element graph, List<Element> items) {
        String text = graph.source().text();
        return replacing(
                graph,
                items.stream()
                        .map(item -> new Replacement(Whitespace.spaceBefore(text, item.start()), item.end(), ""))
                        .toList());
    }

    private static Edit appending(Element graph, List<ElementTemplate> items) {
        return items.isEmpty()
                ? Edit.pointingAt(graph)
                : Edit.of("", Address.of(graph), (document, found) -> {
                    XmlStyle style = XmlStyle.around(document, found);
                    return Splices.inside(
                            document,
                            found,
                            indent -> items.stream()
                                    .map(item -> item.write(style, indent))
                                    .collect(Collectors.joining(style.lineEnding() + indent)));
                });
    }

    /** Makes many changes inside a graph at once, and points at it. */
    private static Edit replacing(Element graph, List<Replacement> changes) {
        return changes.isEmpty()
                ? Edit.pointingAt(graph)
                : Edit.of("", Address.of(graph), (document, found) -> {
                    StringBuilder xml = new StringBuilder(found.xml());
                    changes.stream()
                            .sorted(Comparator.comparingInt(Replacement::start).reversed())
                            .forEach(change -> xml.replace(
                                    change.start() - found.start(), change.end() - found.start(), change.text()));
                    return new Edit.Result(document.replace(found.start(), found.end(), xml.toString()), found.start());
                });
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
