package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Names elements so that a save finds them again in changed files: by {@code Id}, or else by their own tag and
 * attributes. Where several are written alike, their parent and their order tell them apart.
 */
public final class StateKeys {
    private final Map<Element, String> keys = new HashMap<>();

    public synchronized String of(Element element) {
        if (!keys.containsKey(element)) {
            Element definition = Identities.definitionOf(element);
            Map<String, Integer> uses = new HashMap<>();
            count(definition, uses);
            String id = definition.value("Id");
            String name = definition.tag().toLowerCase(Locale.ROOT) + " "
                    + (id.isEmpty() ? definition.value("Name") : "#" + id);
            keys.put(definition, name);
            nameChildren(definition, name, uses);
        }
        return requireNonNull(keys.get(element));
    }

    /** Names one use of an element, by the chain of {@code Run}s that leads to it. */
    String of(@Nullable Site caller, Element element) {
        List<String> chain = new ArrayList<>(List.of(of(element)));
        for (Site run = caller; run != null; run = run.frame().caller()) {
            chain.add(of(run.element()));
        }
        return String.join(" < ", chain);
    }

    private static void count(Element parent, Map<String, Integer> uses) {
        for (Element child : parent.children()) {
            uses.merge(content(child), 1, Integer::sum);
            count(child, uses);
        }
    }

    private void nameChildren(Element parent, String definition, Map<String, Integer> uses) {
        Map<String, Integer> seen = new HashMap<>();
        for (Element child : parent.children()) {
            String content = content(child);
            boolean unique = uses.getOrDefault(content, 0) == 1;
            keys.put(
                    child,
                    unique
                            ? definition + "/" + content
                            : keys.get(parent) + "/" + content + seen.merge(content, 1, Integer::sum));
            nameChildren(child, definition, uses);
        }
    }

    /** A node that keeps its {@code Id} but becomes another kind of node is another node. */
    private static String content(Element element) {
        String tag = element.tag().toLowerCase(Locale.ROOT);
        if (!element.value("Id").isEmpty()) {
            return tag + " " + element.value("Type").toLowerCase(Locale.ROOT) + "#" + element.value("Id");
        }
        return element.attributes().stream()
                .filter(attribute -> !attribute.isForeign())
                .map(attribute -> attribute.name().toLowerCase(Locale.ROOT) + "=" + attribute.value())
                .sorted()
                .collect(Collectors.joining(" ", tag + "(", ")"));
    }
}
