package dev.wits.editor.session;

import dev.wits.diagram.DisplayText;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Says where an element is in a designer's terms. */
public final class ElementPath {
    private ElementPath() {}

    /** Returns "Guard › Retreat": its definition, what it is a part of if it has no name of its own, and itself. */
    public static String to(Element element) {
        Element definition = NodeIds.definitionOf(element);
        Deque<String> steps = new ArrayDeque<>(List.of(titleOf(element)));
        if (!definition.equals(element)) {
            Element named = element;
            while (named.value("Name").isEmpty() && !named.equals(definition)) {
                named = named.parent().orElseThrow();
            }
            if (!named.equals(element) && !named.equals(definition)) {
                steps.push(titleOf(named));
            }
            steps.push(titleOf(definition));
        }
        return String.join(" › ", steps);
    }

    private static String titleOf(Element element) {
        if (element.parent().isEmpty()) {
            return element.source().name();
        }
        return element.value("Name").isEmpty() ? DisplayText.of(NodeIds.label(element)) : element.value("Name");
    }
}
