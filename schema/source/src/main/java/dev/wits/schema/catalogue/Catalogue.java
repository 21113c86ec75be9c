package dev.wits.schema.catalogue;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which type an element has. One tag can mean different things in different parents. */
public final class Catalogue {
    private Catalogue() {}

    /** Returns the type of any element of a file, or nothing if the format has no such element there. */
    public static Optional<ElementType> typeOf(Element element) {
        return element.type();
    }

    /** Returns the type of an element whose parent's type is known. A tree node is one wherever it is misplaced. */
    public static Optional<ElementType> typeOf(Element element, ElementType parent) {
        return element.isForeign() ? Optional.empty() : parent.inside(element.tag());
    }

    /** Returns the tags that may stand inside an element. */
    public static List<String> tagsIn(ElementType parent) {
        List<ElementType> nodes = parent.children() == Children.NONE ? List.of() : TreeNodes.ALL;
        return Stream.concat(parent.parts().stream(), nodes.stream())
                .map(ElementType::name)
                .toList();
    }

    /** Returns whether one of an element's own attributes gives a parameter of that name instead, if there is one. */
    public static boolean yieldsToParameter(Element element, String attribute) {
        return element.has(ElementType.Trait.SENDS)
                && (attribute.equalsIgnoreCase("After") || attribute.equalsIgnoreCase("Key"));
    }

    /** Returns whether a tree node is commented out. */
    public static boolean isDisabled(Element node) {
        return node.isDisabled();
    }

    public static boolean isPlanner(Element definition) {
        return definition.has(ElementType.Trait.PLANNER);
    }
}
