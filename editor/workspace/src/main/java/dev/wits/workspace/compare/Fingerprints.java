package dev.wits.workspace.compare;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.text.WrittenVariable;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Numbers elements so that two get the same number if they mean the same, however they are laid out. */
public final class Fingerprints {
    private static final Pattern INDENTATION = Pattern.compile("\\n[ \\t]+");

    private static final ElementType[] ONE_OF_A_KIND = {
        Parts.LAYOUT,
        Definitions.PROJECT,
        Parts.DRAFT,
        Parts.SENSORS,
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

    private final List<Declarations> versions;

    /** Makes those that cannot tell what an attribute means. */
    public Fingerprints() {
        this(List.of());
    }

    /** Makes those to which {@code foe} and <code>{foe}</code> are alike wherever all the versions write to a variable. */
    public Fingerprints(List<Declarations> versions) {
        this.versions = versions;
    }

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
        return number(content.append(SEPARATOR).append(meaningOfText(element)));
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

    Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        element.attributes()
                .forEach(given -> attributes.put(given.name().toLowerCase(Locale.ROOT), meaningOf(element, given)));
        return attributes;
    }

    /** Returns a value without any braces that make no difference to it. */
    public String meaningOf(Element element, Attribute given) {
        return bareWhere(given.value(), version -> version.writesTo(element, given.name()));
    }

    String meaningOfText(Element element) {
        return bareWhere(textOf(element), version -> version.isOutputArgument(element));
    }

    private String bareWhere(String text, Predicate<Declarations> isWrittenTo) {
        String bare = versions.isEmpty() ? text : WrittenVariable.bare(text);
        return !bare.equals(text) && versions.stream().allMatch(isWrittenTo) ? bare : text;
    }

    /** Returns its text without the indentation, which changes whenever it moves. */
    public static String textOf(Element element) {
        return element.text().isEmpty()
                ? ""
                : INDENTATION.matcher(element.text()).replaceAll("\n");
    }

    /** Returns what tells an element from its siblings, or "" if nothing does. */
    public static String nameOf(Element element) {
        String name = element.value("Name")
                + element.value("For")
                + (element.is("Graph") ? element.value("Of") : "")
                + (element.is("Arrow") ? "," + element.value("To") : "");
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
