package dev.wits.schema.declaration;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the definitions of a set of files by name, and reports names that are used twice. */
final class DefinitionIndex {
    /** These share one set of names. Each other kind has its own, so a tree may be named after its action. */
    private static final List<ElementType> SHARING_NAMES = Stream.of(
                    Definitions.BEHAVIORS,
                    Definitions.SHARED,
                    List.of(Definitions.BLACKBOARD, Definitions.SCENARIO, Definitions.ARCHETYPE),
                    List.of(Definitions.ENUM, Definitions.OBJECT_TYPE))
            .flatMap(List::stream)
            .toList();

    private final Map<ElementType, Map<String, Element>> byType = new HashMap<>();
    private final Map<String, Element> sharedNames = new HashMap<>();
    private final Findings findings;

    DefinitionIndex(Findings findings) {
        this.findings = findings;
    }

    /** Adds a file's definitions. */
    void add(Element root) {
        for (Element element : root.children()) {
            element.type().ifPresent(type -> add(type, element));
        }
    }

    private void add(ElementType type, Element element) {
        boolean isProject = type.equals(Definitions.PROJECT);
        String name = isProject ? "Project" : element.value("Name");
        if (name.isEmpty() || type.isTreeNode()) {
            return;
        }
        Element first = SHARING_NAMES.contains(type) ? sharedNames.putIfAbsent(name, element) : null;
        if (first == null) {
            first = definitions(type).putIfAbsent(name, element);
        }
        if (first != null) {
            String remedy = isProject ? "keep one of them" : "rename one of them, or delete it if it is a copy";
            findings.add(element.error(
                    "Name", Spelling.quote(name) + " is already defined at " + first.location() + "; " + remedy));
        }
    }

    /** Adds a built-in palette's definitions, except those that the project declares for itself. */
    void addPalette(Element root) {
        for (Element element : root.children()) {
            String name = element.value("Name");
            element.type()
                    .map(this::definitions)
                    .filter(own -> own.keySet().stream().noneMatch(name::equalsIgnoreCase))
                    .ifPresent(own -> own.put(name, element));
        }
    }

    /** Adds a game's definitions, in place of any that the project has for the same types. */
    void addGamePalette(Element root) {
        for (Element element : root.children()) {
            element.type().ifPresent(type -> addFromGame(type, element));
        }
    }

    private void addFromGame(ElementType type, Element provided) {
        String name = provided.value("Name");
        boolean isEvent = type.equals(Definitions.EVENT_TYPE);
        boolean caseMatters = isEvent || type.equals(Definitions.PROPERTY_TYPE);
        Map<String, Element> known = definitions(type);
        List<String> copies = known.keySet().stream()
                .filter(own -> caseMatters ? own.equals(name) : own.equalsIgnoreCase(name))
                .toList();
        for (String own : copies) {
            Element copy = requireNonNull(known.get(own));
            // Code cannot give an event's data any defaults, so those of a file are not stale.
            if (isEvent
                    && DeclarationComparison.differences(copy, provided, false).isEmpty()) {
                return;
            }
            known.remove(own);
            List<String> differences = DeclarationComparison.differences(copy, provided, true);
            if (!differences.isEmpty()) {
                findings.add(copy.warning("the game's code declares " + Spelling.quote(name)
                        + " differently, and is followed: " + String.join(", ", differences)
                        + "; write the palette again, so that tools agree, or rename yours if it is another thing"));
            }
        }
        known.put(name, provided);
    }

    /** Returns the definitions of one type by name, in the order of their files. */
    Map<String, Element> named(ElementType type) {
        return Collections.unmodifiableMap(byType.getOrDefault(type, Map.of()));
    }

    /** Returns those that declare the names of a namespace. */
    Map<String, Element> named(Namespace namespace) {
        return named(Definitions.WITS.inside(namespace.declaredBy()).orElseThrow());
    }

    private Map<String, Element> definitions(ElementType type) {
        return byType.computeIfAbsent(type, unused -> new LinkedHashMap<>());
    }
}
