package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Fragment;
import dev.wits.workspace.edit.XmlStyle;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.SymbolResolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes elements as the text that a clipboard holds. Whole definitions stand in a {@code <Wits>} with their layout, so
 * that the text is a file by itself; anything else stands bare.
 */
public final class ClipboardWriter {
    private ClipboardWriter() {}

    /** The elements are in one file, and none is inside another. */
    public static String copy(List<Element> elements) {
        if (!elements.stream().allMatch(ElementQueries::isDefinition)) {
            String boxes = lines(
                    Stream.concat(elements.stream().flatMap(ClipboardWriter::boxesInside), arrowsAmong(elements)),
                    "    ");
            return lines(elements.stream(), "")
                    + (boxes.isEmpty() ? "" : "<Layout>\n  <Graph>\n" + boxes + "  </Graph>\n</Layout>\n");
        }
        Element first = elements.get(0);
        String step = XmlStyle.around(Document.of("", ""), first).step();
        String graphs = lines(elements.stream().flatMap(definition -> graphOf(definition).stream()), step + step);
        return "<Wits Version=\"" + Definitions.VERSION + "\">\n" + lines(elements.stream(), step)
                + (graphs.isEmpty() ? "" : step + "<Layout>\n" + graphs + step + "</Layout>\n") + "</Wits>\n";
    }

    /** A state's own position is left behind, since a copy there would cover it. Those inside it count from its corner. */
    private static Stream<Element> boxesInside(Element outermost) {
        Set<String> keys = ElementQueries.within(outermost)
                .skip(1)
                .filter(ElementQueries::isState)
                .map(GraphLayout::keyOf)
                .collect(Collectors.toSet());
        return graphOf(NodeIds.definitionOf(outermost)).stream()
                .flatMap(graph -> graph.children("Box").stream())
                .filter(box -> keys.contains(box.value("For")));
    }

    /** An arrow's bends go along if both its ends do. */
    private static Stream<Element> arrowsAmong(List<Element> elements) {
        Set<String> keys = elements.stream()
                .flatMap(ElementQueries::within)
                .filter(ElementQueries::isState)
                .map(GraphLayout::keyOf)
                .collect(Collectors.toSet());
        return keys.isEmpty()
                ? Stream.empty()
                : GraphLayout.of(NodeIds.definitionOf(elements.get(0))).arrows().stream()
                        .filter(arrow -> keys.contains(arrow.from()) && keys.containsAll(arrow.to()))
                        .map(GraphLayout.Arrow::element);
    }

    static Optional<Element> graphOf(Element definition) {
        return GraphLayout.graphOf(definition).filter(graph -> SymbolResolver.canBeDrawn(definition));
    }

    private static String lines(Stream<Element> elements, String indent) {
        return elements.map(
                        element -> indent + Fragment.of(standingAlone(element)).write(indent) + "\n")
                .collect(Collectors.joining())
                .replaceAll("\r\n?", "\n");
    }

    /** Gives an element the namespaces that it takes from those around it, and plain tags. */
    private static Element standingAlone(Element element) {
        String xml = element.xml();
        List<Patch> patches = new ArrayList<>(Patch.prefixing(element, ""));
        String ownPrefix = XmlStyle.writtenTag(element).replaceAll("[^:]*$", "");
        Set<String> declared = new HashSet<>(Set.of("xmlns:" + ownPrefix.replace(":", "")));
        StringBuilder inherited = new StringBuilder();
        for (Element at : element.outwards().toList()) {
            for (Attribute attribute : at.attributes()) {
                String name = attribute.name();
                if (name.startsWith("xmlns:")
                        && declared.add(name)
                        && !at.equals(element)
                        && xml.contains(name.substring("xmlns:".length()) + ":")) {
                    inherited.append(' ').append(at.source().text(), attribute.start(), attribute.end());
                }
            }
        }
        if (!inherited.isEmpty()) {
            patches.add(Patch.addingAttributes(element, inherited.toString()));
        }
        return Patch.apply(element, patches);
    }
}
