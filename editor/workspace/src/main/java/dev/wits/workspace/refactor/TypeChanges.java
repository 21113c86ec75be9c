package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.edit.XmlStyle;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.names.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a node into one of another type. Its name, guards, notes and children stay, and so do settings that still apply. */
public final class TypeChanges {
    private final Element node;
    private final PaletteEntry entry;
    private final Declarations declarations;
    private final List<AttributeType> oldSettings;
    private final List<AttributeType> newSettings;
    private final int capacity;

    private TypeChanges(Element node, PaletteEntry entry, Declarations declarations) {
        this.node = node;
        this.entry = entry;
        this.declarations = declarations;
        Element blank = entry.template().asDefinition();
        this.oldSettings = settingsOf(node, node.type().orElse(entry.type()), declarations);
        this.newSettings = settingsOf(blank, entry.type(), declarations);
        this.capacity = new NodeEdits(declarations).capacity(blank, entry.type());
    }

    /** The edit is refused if anything inside the node would be lost. */
    public static Edit change(Address node, PaletteEntry entry, Declarations declarations) {
        return Edit.of(
                "Change type", node, (document, found) -> new TypeChanges(found, entry, declarations).make(document));
    }

    private static List<AttributeType> settingsOf(Element element, ElementType type, Declarations declarations) {
        return Stream.concat(type.attributes().stream(), declarations.parametersOf(element, type).stream())
                .toList();
    }

    private Edit.Result make(Document document) {
        requireRoom();
        Address address = Address.of(node);
        List<Patch> patches = new ArrayList<>();
        if (!node.is(entry.type().name())) {
            patches.addAll(Patch.retagging(
                    node,
                    XmlStyle.around(document, node).prefix() + entry.type().name()));
        }
        node.attributes().stream()
                .filter(attribute -> !stays(attribute))
                .map(Patch::removing)
                .forEach(patches::add);
        List<Element> lost = node.children(Parts.ARGUMENT).stream()
                .filter(argument -> !stays(argument))
                .toList();
        List<Edit> settings = new ArrayList<>();
        entry.template().attributes().forEach((name, value) -> settings.add(ValueEdits.set(address, name, value)));
        return Edit.applyAll(Splices.removeAll(Patch.apply(document, patches), lost), settings, address);
    }

    private void requireRoom() {
        String subject = entry.name() + " ";
        int nodes = node.nodes().size();
        if (nodes > capacity) {
            throw new EditRefused(
                    capacity == 0
                            ? subject + "holds no nodes, and this has " + nodes
                                    + ". Move or delete what is in it first."
                            : subject + "holds only one node, and this has " + nodes
                                    + ". Move or delete the others first.");
        }
        if (!node.text().isEmpty() && !entry.type().has(ElementType.Trait.TEXT)) {
            throw new EditRefused(subject + "has no place for this script. Clear its text first.");
        }
        for (Element part : node.children()) {
            boolean known = part.type().filter(type -> !type.isTreeNode()).isPresent();
            boolean fits = entry.type().parts().stream().anyMatch(type -> part.is(type.name()))
                    && (!part.has(Trait.TARGET) || takesTarget());
            if (known && !fits && !part.is(Parts.ARGUMENT)) {
                throw new EditRefused(subject + "has no place for this node's " + part.tag() + ". Delete that first.");
            }
        }
    }

    private boolean takesTarget() {
        return newSettings.stream().anyMatch(setting -> setting.type().equals(ValueType.TARGET));
    }

    /** What the old type did not know either, such as a parent's Weight or another tool's attribute, stays. */
    private boolean stays(Attribute attribute) {
        if (entry.template().attributes().keySet().stream().anyMatch(attribute::is)) {
            return true;
        }
        Optional<AttributeType> old = AttributeType.find(oldSettings, attribute.name());
        // A condition has either an expression or one of the game's types.
        boolean otherCondition = entry.type().equals(TreeNodes.CONDITION)
                && attribute.is(entry.template().attributes().isEmpty() ? "Type" : "That");
        boolean fromParent = AttributeType.find(node.attributesFromParent(), attribute.name())
                .isPresent();
        return old.isEmpty()
                || fromParent
                || (!otherCondition && applies(old.get(), AttributeType.find(newSettings, attribute.name())));
    }

    private boolean stays(Element argument) {
        List<AttributeType> parameters =
                newSettings.subList(entry.type().attributes().size(), newSettings.size());
        // The name of a variable must not turn into plain text.
        return AttributeType.find(parameters, argument.value("Name"))
                .filter(now -> now.form().isWrittenTo() || !declarations.isOutputArgument(argument))
                .isPresent();
    }

    private static boolean applies(AttributeType old, Optional<AttributeType> wanted) {
        return wanted.filter(now -> now.form() == old.form()
                        && now.namespace() == old.namespace()
                        && now.type().accepts(old.type())
                        && now.words().containsAll(old.words()))
                .isPresent();
    }
}
