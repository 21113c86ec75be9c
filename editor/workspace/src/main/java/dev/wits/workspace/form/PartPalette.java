package dev.wits.workspace.form;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.expression.Variable;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What can be added to a form. */
public final class PartPalette {
    private PartPalette() {}

    /** Lists the ways to add one kind of part: a variable of each type, or a starting value for each variable. */
    public static List<PaletteEntry> of(ElementType part, String group, Element owner, Declarations declarations) {
        Function<String, PaletteEntry> titled = title -> PaletteEntry.of(group, title, part.help(), part);
        List<PaletteEntry> entries = new ArrayList<>();
        if (part.attributes().stream().anyMatch(attribute -> attribute.namespace() == Namespace.VALUE_TYPE)) {
            for (String type : declarations.names(Namespace.VALUE_TYPE)) {
                entries.add(titled.apply(type).with("Name", "value").with("Type", type));
            }
        } else if (part.equals(TestSteps.SET)) {
            declarations.scopeAt(owner).variables().values().stream()
                    .filter(variable ->
                            variable.home() == Variable.Home.AGENT || variable.home() == Variable.Home.LOCAL)
                    .map(Variable::name)
                    .forEach(name -> entries.add(titled.apply(name).with("Variable", name)));
        } else if (part.equals(SetParts.EXTEND)) {
            declarations
                    .sets()
                    .names()
                    .forEach(name -> entries.add(titled.apply(name).with("Set", name)));
        } else if (part.equals(Definitions.VARIANT)) {
            // Archetypes share the names of variants, so those that others have are the likeliest.
            declarations.names(Namespace.VARIANT).stream()
                    .filter(name -> !name.isEmpty()
                            && owner.children(part).stream()
                                    .noneMatch(own -> own.value("Name").equals(name)))
                    .forEach(name -> entries.add(titled.apply(name).with("Name", name)));
            entries.add(titled.apply("New variant").with("Name", "Variant"));
        }
        return entries.isEmpty() ? List.of(titled.apply(part.name())) : entries;
    }
}
