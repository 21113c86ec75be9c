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
 * Names elements so that a save finds them again in changed files: by {@code Id}, or else by their parent and their own
 * tag and attributes. Siblings that are written alike match in order, and only while there are as many of them.
 */
public final class StateKeys {
    private final Map<Element, String> keys = new HashMap<>();

    public synchronized String of(Element element) {
        if (!keys.containsKey(element)) {
            Element definition = Identities.definitionOf(element);
            String id = definition.value("Id");
            String name = definition.tag().toLowerCase(Locale.ROOT) + " "
                    + (id.isEmpty() ? definition.value("Name") : "#" + id);
            keys.put(definition, name);
            nameChildren(definition, name);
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

    private void nameChildren(Element parent, String definition) {
        Map<String, List<Element>> alike =
                parent.children().stream().collect(Collectors.groupingBy(StateKeys::content));
        alike.forEach((content, twins) -> {
            for (int i = 0; i < twins.size(); i++) {
                Element child = twins.get(i);
                String place = twins.size() == 1 ? "" : " " + (i + 1) + " of " + twins.size();
                keys.put(child, (child.value("Id").isEmpty() ? keys.get(parent) : definition) + "/" + content + place);
                nameChildren(child, definition);
            }
        });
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
