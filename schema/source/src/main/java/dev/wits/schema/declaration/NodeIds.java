package dev.wits.schema.declaration;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Names nodes so that the editor and a running game agree on which is meant. An instance remembers what it has worked
 * out, so use one for many nodes, on one thread.
 */
public final class NodeIds {
    private final Map<Element, Segment> segments = new HashMap<>();

    private record Segment(String label, int ordinal) {}

    /** Returns what people call an element: its name, or else its type, or else its tag. */
    public static String label(Element element) {
        return Stream.of(element.value("Name"), element.value("Type"), element.value("Behavior"))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElseGet(() -> element.type().map(ElementType::name).orElse(element.tag()));
    }

    /** Returns the definition that an element stands in, or the element if it is a definition or the root. */
    public static Element definitionOf(Element element) {
        Element at = element;
        while (at.parent().flatMap(Element::parent).isPresent()) {
            at = at.parent().orElseThrow();
        }
        return at;
    }

    /** Returns a node's identity in its project: {@code Guard#k3x9} if it has an {@code Id}, and else its path. */
    public String keyOf(Element node) {
        String id = node.value("Id");
        return id.isEmpty() ? pathOf(node) : definitionOf(node).value("Name") + "#" + id;
    }

    /** Returns the labels from the definition down to a node, such as {@code Guard/Engage/Shoot[2]}. */
    public String pathOf(Element node) {
        if (definitionOf(node).equals(node)) {
            return label(node);
        }
        int ordinal = ordinalOf(node);
        return pathOf(node.parent().orElseThrow()) + "/" + labelOf(node) + (ordinal == 1 ? "" : "[" + ordinal + "]");
    }

    /** Returns the same as {@link #label}, and remembers it. */
    public String labelOf(Element node) {
        return segmentOf(node).label();
    }

    /** Returns how many siblings, up to and including a node, have its label. */
    public int ordinalOf(Element node) {
        return segmentOf(node).ordinal();
    }

    private Segment segmentOf(Element node) {
        if (!segments.containsKey(node)) {
            Map<String, Integer> seen = new HashMap<>();
            for (Element sibling : node.parent().map(Element::children).orElse(List.of(node))) {
                String label = label(sibling);
                segments.put(sibling, new Segment(label, seen.merge(label, 1, Integer::sum)));
            }
        }
        return requireNonNull(segments.get(node));
    }
}
