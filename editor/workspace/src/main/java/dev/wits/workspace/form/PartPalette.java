package dev.wits.workspace.form;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.expression.Variable;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.List;

/** What can be added to a form. */
public final class PartPalette {
    private PartPalette() {}

    /** Lists the ways to add one kind of part: a variable of each type, or a starting value for each variable. */
    public static List<PaletteEntry> of(ElementType part, String group, Element owner, Declarations declarations) {
        ElementTemplate blank = ElementTemplate.of(part);
        List<PaletteEntry> entries = new ArrayList<>();
        if (part.attributes().stream().anyMatch(attribute -> attribute.namespace() == Namespace.VALUE_TYPE)) {
            for (String type : declarations.names(Namespace.VALUE_TYPE)) {
                entries.add(new PaletteEntry(
                        group,
                        type,
                        part.help(),
                        part,
                        blank.with("Name", "value").with("Type", type)));
            }
        } else if (part.equals(TestSteps.SET)) {
            declarations.scopeAt(owner).variables().values().stream()
                    .filter(variable ->
                            variable.home() == Variable.Home.AGENT || variable.home() == Variable.Home.LOCAL)
                    .forEach(variable -> entries.add(new PaletteEntry(
                            group, variable.name(), part.help(), part, blank.with("Variable", variable.name()))));
        } else if (part.equals(Definitions.VARIANT)) {
            // Archetypes share the names of variants, so those that others have are the likeliest.
            declarations.names(Namespace.VARIANT).stream()
                    .filter(name -> !name.isEmpty()
                            && owner.children(part).stream()
                                    .noneMatch(own -> own.value("Name").equals(name)))
                    .forEach(name ->
                            entries.add(new PaletteEntry(group, name, part.help(), part, blank.with("Name", name))));
            entries.add(new PaletteEntry(group, "New variant", part.help(), part, blank.with("Name", "Variant")));
        }
        return entries.isEmpty() ? List.of(PaletteEntry.of(group, part, blank)) : entries;
    }
}
