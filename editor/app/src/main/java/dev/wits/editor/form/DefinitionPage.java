package dev.wits.editor.form;

import dev.wits.diagram.form.FormSection;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.PartEdits;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.List;

/** The form of any definition. The catalogue says which settings and sections it has. */
final class DefinitionPage extends FormPage {
    DefinitionPage(Element definition, Workbench bench) {
        super(definition, bench);
    }

    /** Returns whether an element stands at the top of a file. The layout there belongs to the graphs. */
    static boolean shows(Element element) {
        return ElementQueries.isDefinition(element) && !element.is(Parts.LAYOUT);
    }

    @Override
    public String title() {
        return element().is(Definitions.PROJECT) ? "Project settings" : super.title();
    }

    @Override
    protected List<FormBlock> blocks() {
        List<FormBlock> blocks = new ArrayList<>();
        blocks.add(new FormHeader(bench, element()));
        blocks.add(new TitledBlock("Settings", "", new SettingsBlock(bench, this::isSetting)));
        blocks.add(new TitledBlock(
                "Arguments",
                "What it gives its behaviour's parameters.",
                new SettingsBlock(bench, field -> field.origin() == FormField.Origin.PARAMETER)));
        if (element().is(Definitions.ENUM)) {
            blocks.add(new TitledBlock(
                    "Values", "What a variable of this type can be.", new EnumValues(session, subject())));
        }
        for (FormSection section : sections()) {
            blocks.add(new TitledBlock(section.noun() + "s", section.help(), new PartTable(bench, element(), section)));
        }
        blocks.add(new TitledBlock("Inherited", "What it gets from the one it extends.", new InheritedTable(bench)));
        blocks.add(new UnknownContentBlock(bench, element()).titled());
        return blocks;
    }

    private boolean isSetting(FormField field) {
        return field.origin() != FormField.Origin.PARAMETER
                && !(element().is(Definitions.ENUM) && field.name().equals(EnumValues.ATTRIBUTE));
    }

    private List<FormSection> sections() {
        return element().type().map(FormSection::allOf).orElse(List.of());
    }

    @Override
    public List<PaletteEntry> palette() {
        return sections().stream()
                .flatMap(section -> PartTable.entries(section, element(), session).stream())
                .toList();
    }

    /** A part goes after a selected one of its kind, and else at the end of the nearest list that takes it. */
    @Override
    protected InsertionPoint placeFor(PaletteEntry entry) {
        Element at = selected();
        while (!at.equals(element())) {
            if (at.is(entry.type())) {
                return InsertionPoint.after(at);
            }
            if (ElementQueries.canHold(at, entry.type())) {
                break;
            }
            at = at.parent().orElseThrow();
        }
        return PartEdits.endOfItsKind(at, entry.type());
    }
}
