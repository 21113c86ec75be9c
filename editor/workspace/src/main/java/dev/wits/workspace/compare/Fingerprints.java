package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Numbers elements so that two get the same number if they mean the same, however they are laid out. */
final class Fingerprints {
    private final Map<List<Object>, Integer> numbers = new HashMap<>();
    private final Map<Element, Integer> known = new HashMap<>();

    int of(Element element) {
        Integer number = known.get(element);
        if (number == null) {
            List<Integer> children = new ArrayList<>();
            for (Element child : element.children()) {
                children.add(of(child));
            }
            List<Object> content = List.of(tagOf(element), attributesOf(element), textOf(element), children);
            number = numbers.computeIfAbsent(content, unused -> numbers.size());
            known.put(element, number);
        }
        return number;
    }

    static String tagOf(Element element) {
        return element.tag().toLowerCase(Locale.ROOT);
    }

    static Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new LinkedHashMap<>();
        element.attributes().forEach(given -> attributes.put(given.name().toLowerCase(Locale.ROOT), given.value()));
        return attributes;
    }

    /** Returns its text without the indentation, which changes whenever it moves. */
    static String textOf(Element element) {
        return element.text().replaceAll("\\n[ \\t]+", "\n");
    }

    /** Returns whether two elements are alike but for what is inside them. */
    static boolean sameOutside(Element one, Element other) {
        return tagOf(one).equals(tagOf(other))
                && attributesOf(one).equals(attributesOf(other))
                && textOf(one).equals(textOf(other));
    }

    /** Returns what tells an element from its siblings, or "" if nothing does. */
    static String nameOf(Element element) {
        String name = element.value("Name") + element.value("For") + (element.is("Graph") ? element.value("Of") : "");
        boolean isOneOfAKind = Stream.of(
                        "Layout", "Project", "Draft", "Do", "OnEnter", "OnExit", "Filters", "Picker", "Curve")
                .anyMatch(element::is);
        return name.isEmpty() && !isOneOfAKind ? "" : tagOf(element) + " " + name;
    }
}
