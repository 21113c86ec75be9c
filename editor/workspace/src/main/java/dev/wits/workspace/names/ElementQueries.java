package dev.wits.workspace.names;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Questions about elements that the refactorings and the pages share. */
public final class ElementQueries {
    private static final List<ElementType> HOMES = List.of(
            MachineParts.STATE,
            ScoringParts.OPTION,
            Definitions.UTILITY,
            ScoringParts.TARGET,
            ScoringParts.FILTERS,
            Definitions.TEST,
            Definitions.ARCHETYPE,
            Definitions.WITS);

    private ElementQueries() {}

    /** Returns an element and all inside it, in written order, but for other tools' elements. */
    public static Stream<Element> within(Element element) {
        List<Element> found = new ArrayList<>();
        collect(element, found);
        return found.stream();
    }

    private static void collect(Element element, List<Element> found) {
        if (!element.isForeign()) {
            found.add(element);
            element.children().forEach(child -> collect(child, found));
        }
    }

    public static boolean isDefinition(Element element) {
        return element.parent().filter(parent -> parent.parent().isEmpty()).isPresent();
    }

    public static boolean isState(Element element) {
        return element.has(Trait.STATE);
    }

    /** Returns an owner's children that have the tag and the name of an element. */
    public static List<Element> namesakesIn(Element owner, Element element) {
        return owner.children().stream()
                .filter(other -> other.is(element.tag()) && nameOf(other).equals(nameOf(element)))
                .toList();
    }

    public static String nameOf(Element element) {
        return element.value("Name");
    }

    public static Element parentOf(Element element) {
        return element.parent().orElseThrow();
    }

    /** Returns an element's type or, if it is misplaced, the type that its tag has where it belongs. */
    public static Optional<ElementType> likelyTypeOf(Element element) {
        Stream<ElementType> elsewhere = HOMES.stream().flatMap(home -> element.typeIn(home).stream());
        return element.type().or(elsewhere::findFirst);
    }

    /** Returns what a designer calls an element's kind: "tree", "action type". */
    public static String nounOf(Element element) {
        String tag = likelyTypeOf(element).map(ElementType::name).orElse(element.tag());
        return tag.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    /** Returns whose a variable or a node's memory is: "Agent", unless it or the catalogue says otherwise. */
    public static String scopeOf(Element element) {
        Optional<AttributeType> described = element.type().flatMap(type -> type.attribute("Scope"));
        return element.value("Scope").isEmpty()
                ? described.map(AttributeType::defaultText).orElse("Agent")
                : element.value("Scope");
    }

    /** Returns whether the catalogue allows it a kind of part. */
    public static boolean canHold(Element element, ElementType part) {
        return element.type().filter(type -> type.parts().contains(part)).isPresent();
    }

    public static boolean isVariable(Element element) {
        return element.has(Trait.VARIABLE);
    }
}
