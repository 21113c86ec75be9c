package dev.wits.workspace.compare;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Numbers elements so that two get the same number if they mean the same, however they are laid out. */
public final class Fingerprints {
    private static final Pattern INDENTATION = Pattern.compile("\\n[ \\t]+");

    private static final ElementType[] ONE_OF_A_KIND = {
        Parts.LAYOUT,
        Definitions.PROJECT,
        Parts.DRAFT,
        MachineParts.DO,
        MachineParts.ON_ENTER,
        Parts.ON_EXIT,
        ScoringParts.FILTERS,
        ScoringParts.PICKER,
        ScoringParts.CURVE
    };

    /** XML cannot hold this character. */
    private static final char SEPARATOR = 0;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Element, Integer> wholes = new HashMap<>();
    private final Map<Element, Integer> outsides = new HashMap<>();

    /** Numbers an element with all that is in it. */
    public int of(Element element) {
        Integer number = wholes.get(element);
        if (number == null) {
            number = withChildren(outsideOf(element), element);
            wholes.put(element, number);
        }
        return number;
    }

    /** Numbers an element as if it had no children. */
    public int outsideOf(Element element) {
        return outsides.computeIfAbsent(element, unused -> outside(element, attributesOf(element)));
    }

    /** Numbers an element as if it had no name. */
    int unnamed(Element element) {
        Map<String, String> attributes = attributesOf(element);
        attributes.remove("name");
        return withChildren(outside(element, attributes), element);
    }

    private int outside(Element element, Map<String, String> attributes) {
        StringBuilder content = new StringBuilder(tagOf(element));
        attributes.forEach((name, value) ->
                content.append(SEPARATOR).append(name).append('=').append(value));
        return number(content.append(SEPARATOR).append(textOf(element)));
    }

    private int withChildren(int outside, Element element) {
        StringBuilder content = new StringBuilder().append(outside);
        element.children().forEach(child -> content.append(' ').append(of(child)));
        return number(content);
    }

    private int number(StringBuilder content) {
        return numbers.computeIfAbsent(content.toString(), unused -> numbers.size());
    }

    public static String tagOf(Element element) {
        return element.tag().toLowerCase(Locale.ROOT);
    }

    static Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        element.attributes().forEach(given -> attributes.put(given.name().toLowerCase(Locale.ROOT), given.value()));
        return attributes;
    }

    /** Returns its text without the indentation, which changes whenever it moves. */
    public static String textOf(Element element) {
        return element.text().isEmpty()
                ? ""
                : INDENTATION.matcher(element.text()).replaceAll("\n");
    }

    /** Returns what tells an element from its siblings, or "" if nothing does. */
    public static String nameOf(Element element) {
        String name = element.value("Name") + element.value("For") + (element.is("Graph") ? element.value("Of") : "");
        return name.isEmpty() && !isOneOfAKind(element) ? "" : tagOf(element) + " " + name;
    }

    /** Returns whether its parent can hold only one such element. */
    public static boolean isOneOfAKind(Element element) {
        return element.is(ONE_OF_A_KIND);
    }

    /** Returns what an edit leaves alone. Another action is another node, but a variable may change its type. */
    public static String kindOf(Element element) {
        String type = element.value("Type");
        return !type.isEmpty() && element.isNode() ? tagOf(element) + " " + type : tagOf(element);
    }
}
