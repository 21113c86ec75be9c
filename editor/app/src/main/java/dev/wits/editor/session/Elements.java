package dev.wits.editor.session;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;

/** Questions about an element that several pages ask. */
public final class Elements {
    private Elements() {}

    public static boolean isDefinition(Element element) {
        return NodeIds.definitionOf(element).equals(element);
    }

    /** Returns whether the catalogue allows it a kind of part. */
    public static boolean canHold(Element element, ElementType part) {
        return element.type().filter(type -> type.parts().contains(part)).isPresent();
    }
}
