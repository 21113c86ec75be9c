package dev.wits.protocol;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Translates between the elements of some files and the keys that the protocol knows them by. It never changes. */
public final class NodeIndex {
    private final Map<Element, String> keys = new HashMap<>();
    private final Map<Element, String> paths = new HashMap<>();
    private final Map<String, Element> elements = new LinkedHashMap<>();

    private final SharedSets sets;

    public NodeIndex(List<Document> files) {
        sets = new SharedSets(Document.definitionsIn(files));
        NodeIds identities = new NodeIds();
        Document.definitionsIn(files).stream()
                .filter(NodeIndex::runs)
                .forEach(definition -> add(definition, identities));
    }

    /** Returns whether a game runs a definition, and so has keys for what is in it. */
    public static boolean runs(Element definition) {
        return definition.has(Trait.BEHAVIOR) || Definitions.SHARED.stream().anyMatch(definition::is);
    }

    private void add(Element element, NodeIds identities) {
        String key = identities.keyOf(element);
        keys.put(element, key);
        paths.put(element, identities.pathOf(element));
        elements.putIfAbsent(key, element);
        // A node copied into a draft may share its Id, and must not stand in for the one that runs.
        element.children().stream()
                .filter(child -> !child.is(Parts.DRAFT, Parts.COMMENT))
                .forEach(child -> add(child, identities));
    }

    public SharedSets sets() {
        return sets;
    }

    public String keyOf(Element element) {
        String key = keys.get(element);
        return key != null ? key : new NodeIds().keyOf(element);
    }

    public String pathOf(Element element) {
        return paths.getOrDefault(element, NodeIds.label(element));
    }

    /** Returns the behaviours, sets, named targets and named considerations, and all that is in them, in written order. */
    public Collection<Element> all() {
        return Collections.unmodifiableCollection(elements.values());
    }

    public Optional<Element> find(String key) {
        return Optional.ofNullable(elements.get(key));
    }

    /** Returns what people call the element of a key. */
    public String label(String key) {
        return find(key).map(NodeIndex::label).orElse(key);
    }

    /** Returns what people call an element, also one that has no name. */
    public static String label(Element element) {
        if (!element.value("Name").isEmpty()) {
            return element.value("Name");
        }
        if (element.is(MachineParts.TRANSITION)) {
            return element.value("To").isEmpty() ? "the transition" : "the transition to " + element.value("To");
        }
        String subject = element.variable("Variable")
                + element.variable("Into")
                + element.value("Event")
                + element.value("Of")
                + element.value("Region")
                + element.value("Set")
                + element.value("ConsiderationName");
        return (NodeIds.label(element) + " " + subject).strip();
    }

    /** Returns the same, fit to begin a sentence. */
    public static String title(Element element) {
        return label(element).replaceFirst("^the transition", "The transition");
    }

    /** Finds what a person means by a key, a path or its end, an {@code Id} or a name. The first of these that fits wins. */
    public List<Element> named(String text) {
        List<Predicate<Element>> readings = List.of(
                element -> text.equals(keyOf(element)) || text.equals(pathOf(element)),
                element -> text.equals(element.value("Id")) || text.equals("#" + element.value("Id")),
                element -> text.equals(element.value("Name")),
                element ->
                        text.equals(NodeIds.label(element)) || pathOf(element).endsWith("/" + text));
        return readings.stream()
                .map(reading -> nameable().filter(reading).toList())
                .filter(found -> !found.isEmpty() && !text.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Returns every name that {@link #named} could be given, to suggest one. */
    public List<String> names() {
        return nameable().map(NodeIds::label).distinct().toList();
    }

    private Stream<Element> nameable() {
        return elements.values().stream().filter(element -> !element.has(Trait.VARIABLE));
    }
}
