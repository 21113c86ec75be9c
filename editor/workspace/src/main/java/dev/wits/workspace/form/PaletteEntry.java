package dev.wits.workspace.form;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Something that can be added to a graph or a form.
 *
 * @param group its heading
 */
public record PaletteEntry(String group, String name, String help, ElementType type, ElementTemplate template) {
    /** Makes the entry of an element that is called and explained as the catalogue does. */
    public static PaletteEntry of(String group, ElementType type, ElementTemplate template) {
        return new PaletteEntry(group, type.name(), type.help(), type, template);
    }

    /** Makes the entry of an element that has nothing in it yet. */
    public static PaletteEntry of(String group, String name, String help, ElementType type) {
        return new PaletteEntry(group, name, help, type, ElementTemplate.of(type));
    }

    /** Returns it with one more attribute in its template. */
    public PaletteEntry with(String attribute, String value) {
        return new PaletteEntry(group, name, help, type, template.with(attribute, value));
    }

    /** Lists the built-in nodes, the game's own, and a {@code Run} of each behaviour, group by group. */
    public static List<PaletteEntry> allOf(Declarations declarations) {
        List<PaletteEntry> entries = new ArrayList<>();
        builtIn(entries, type -> type.group().equals(TreeNodes.SEQUENCE.group()));
        declared(entries, declarations.types(Namespace.ACTION), TreeNodes.ACTION, "Actions");
        declared(entries, declarations.types(Namespace.CONDITION), TreeNodes.CONDITION, "Conditions");
        declared(entries, declarations.types(Namespace.CONTROL), TreeNodes.CONTROL, "Controls");
        if (declarations.type(Namespace.FUNCTION, "slotBehavior").isPresent()) {
            entries.replaceAll(entry ->
                    entry.type().equals(TreeNodes.CONTROL) && entry.name().equals("UseSlot")
                            ? entry.runningItsSlot()
                            : entry);
        }
        builtIn(
                entries,
                type -> !type.group().equals(TreeNodes.SEQUENCE.group())
                        && !type.group().equals(TreeNodes.ACTION.group())
                        && Planning.homesOf(type).isEmpty());
        for (BehaviorDeclaration behavior : declarations.behaviors()) {
            String name = behavior.name();
            entries.add(of("Behaviours", name, "Runs this behaviour.", TreeNodes.RUN)
                    .with("Behavior", name));
        }
        List<String> groups =
                entries.stream().map(PaletteEntry::group).distinct().toList();
        entries.sort(Comparator.comparingInt(entry -> groups.indexOf(entry.group())));
        return entries;
    }

    /** Lists an {@code Include} of each set of a kind, but for the one being edited. Each goes where a part of some type would. */
    public static List<PaletteEntry> includes(
            ElementType kind, ElementType placedAs, Element subject, Declarations declarations) {
        return declarations.sets().names(kind).stream()
                .filter(name -> !name.equals(NodeIds.definitionOf(subject).value("Name")))
                .map(name -> new PaletteEntry(
                        "Sets",
                        name,
                        "Includes the members of this set.",
                        placedAs,
                        ElementTemplate.of(SetParts.INCLUDE).with("Set", name)))
                .toList();
    }

    /** The kit's UseSlot comes with the child that it nearly always has. */
    private PaletteEntry runningItsSlot() {
        ElementTemplate run = ElementTemplate.of(TreeNodes.RUN).with("Behavior", "{slotBehavior()}");
        return new PaletteEntry(group, name, help, type, template.holding(run));
    }

    private static void builtIn(List<PaletteEntry> entries, Predicate<ElementType> wanted) {
        for (ElementType type : TreeNodes.ALL) {
            if (wanted.test(type)) {
                entries.add(of(type.group(), type, ElementTemplate.of(type)));
            }
        }
    }

    private static void declared(
            List<PaletteEntry> entries, Collection<TypeDeclaration> types, ElementType node, String heading) {
        for (TypeDeclaration type : types) {
            String group = type.group().isEmpty() ? heading : type.group();
            entries.add(of(group, type.name(), type.help(), node).with("Type", type.name()));
        }
    }

    /** Returns it with a name, which its element gets too. */
    PaletteEntry named(String newName) {
        return new PaletteEntry(group, newName, help, type, template.with("Name", newName));
    }
}
