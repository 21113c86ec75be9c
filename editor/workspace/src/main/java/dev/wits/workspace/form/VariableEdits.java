package dev.wits.workspace.form;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.ValueEdits;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Edits that give a definition variables, parameters or a blackboard. */
public final class VariableEdits {
    private VariableEdits() {}

    /**
     * Adds a variable to a definition's blackboard. A behaviour without one gets the variable as its own, and anything
     * else gets a blackboard first.
     */
    public static Edit addShared(ProjectOutline outline, Element definition, String name, String type) {
        Optional<Element> blackboard = outline.blackboard(definition.value("Blackboard"));
        if (blackboard.isPresent() || ProjectOutline.isBehavior(definition) || definition.is(Definitions.BLACKBOARD)) {
            return DefinitionEdits.addVariable(Address.of(blackboard.orElse(definition)), name, type);
        }
        return addBlackboard(definition, blackboardNameFor(outline, definition))
                .then(added -> DefinitionEdits.addVariable(Address.of(added), name, type))
                .labelled("Add variable");
    }

    /** Adds a parameter after a behaviour's others. */
    public static Edit addParameter(Address behavior, String name, String type) {
        ElementTemplate parameter =
                ElementTemplate.of(Parts.PARAMETER).with("Name", name).with("Type", type);
        return DefinitionEdits.addAfter("Add parameter", behavior, parameter, Parts.COMMENT, Parts.PARAMETER);
    }

    /** Makes an empty blackboard in a definition's file, and has the definition use it. Points at the blackboard. */
    public static Edit addBlackboard(Element definition, String name) {
        Address address = Address.of(definition);
        return ValueEdits.set(address, "Blackboard", name)
                .then(unused -> DefinitionEdits.add(
                        address.file(),
                        ElementTemplate.of(Definitions.BLACKBOARD).with("Name", name)))
                .labelled("Create blackboard");
    }

    /** Returns the name that a definition already asks for, or else an unused one made from its own. */
    public static String blackboardNameFor(ProjectOutline outline, Element definition) {
        String stem = definition.value("Blackboard").isEmpty()
                ? definition.value("Name") + "Board"
                : definition.value("Blackboard");
        return FreshNames.like(stem, "", name -> outline.named(name).findAny().isEmpty());
    }

    /** Returns a name for a new variable that neither hides nor repeats one anywhere in the project. */
    public static String unusedName(ProjectOutline outline) {
        Set<String> taken = outline.definitions().stream()
                .flatMap(definition -> definition.children().stream())
                .map(child -> child.value("Name"))
                .collect(Collectors.toSet());
        return FreshNames.numbered("value", 1, name -> !taken.contains(name));
    }
}
