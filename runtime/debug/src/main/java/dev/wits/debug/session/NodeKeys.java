package dev.wits.debug.session;

import dev.wits.runtime.engine.Task;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.project.Identities;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates between the game's nodes and the keys that a debugger knows them by. */
final class NodeKeys {
    private final Identities identities = new Identities();
    private final Project project;
    private final Map<Element, String> keys = new HashMap<>();
    private final Map<String, Element> elements = new HashMap<>();

    NodeKeys(Project project) {
        this.project = project;
    }

    String keyOf(Task node) {
        return keyOf(node.site().element());
    }

    List<String> callsOf(Task node) {
        return node.site().calls().stream().map(this::keyOf).toList();
    }

    /** Finds a node in any behaviour, whether or not an agent runs it yet. */
    Optional<Element> find(String key) {
        if (elements.isEmpty()) {
            Definitions.BEHAVIORS.stream()
                    .flatMap(type -> project.definitions(type).stream())
                    .forEach(behavior -> index(behavior.element()));
        }
        return Optional.ofNullable(elements.get(key));
    }

    private void index(Element parent) {
        for (Element child : parent.children()) {
            // A node copied into a draft may share its Id, and must not stand in for the one that runs.
            if (!child.is(Parts.DRAFT.name())) {
                elements.putIfAbsent(keyOf(child), child);
                index(child);
            }
        }
    }

    private String keyOf(Element element) {
        return keys.computeIfAbsent(element, identities::keyOf);
    }
}
