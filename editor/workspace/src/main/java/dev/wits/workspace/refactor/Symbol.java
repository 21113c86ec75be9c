package dev.wits.workspace.refactor;

import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.List;

/**
 * Something that others refer to by name.
 *
 * @param declarations more than one for variables or variants that are one thing; none for an event without a type
 */
public record Symbol(String name, List<Element> declarations) {
    /** Returns what a designer calls its kind: "tree", "variable", "event". */
    public String noun() {
        return isEvent() ? "event" : Elements.nounOf(declarations.get(0));
    }

    /** Returns its name after that of its owner, if it has one: {@code Soldier.health}. */
    public String fullName() {
        return declarations.isEmpty() ? name : fullNameOf(declarations.get(0));
    }

    static String fullNameOf(Element declaration) {
        String owner =
                Elements.isDefinition(declaration) ? "" : Elements.nameOf(Identities.definitionOf(declaration)) + ".";
        return owner + Elements.nameOf(declaration);
    }

    boolean isEvent() {
        return declarations.isEmpty() || declarations.get(0).is("EventType");
    }
}
