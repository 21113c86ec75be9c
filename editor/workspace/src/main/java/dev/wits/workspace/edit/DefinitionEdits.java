package dev.wits.workspace.edit;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.Locale;
import java.util.function.Function;

/** Edits that declare things. */
public final class DefinitionEdits {
    private DefinitionEdits() {}

    /** Adds a definition to a file, after its others. */
    public static Edit add(String file, ElementTemplate definition) {
        return addDefinition(
                "New " + definition.tag().toLowerCase(Locale.ROOT), file, style -> Fragment.of(definition, style));
    }

    /** Does the same for one that is written in the style of the file. */
    public static Edit addDefinition(String label, String file, Function<XmlStyle, Fragment> definition) {
        return Edit.of(label, Address.ofFile(file), (document, root) -> {
            InsertionPoint place = InsertionPoint.amongDefinitions(root);
            Fragment fragment = definition.apply(XmlStyle.around(document, root));
            return Splices.insert(document, place.side(), Edit.locate(place.anchor(), document), fragment);
        });
    }

    /** Adds a part that is no tree node, exactly as the template has it, wherever it is told to. */
    public static Edit addPart(String label, InsertionPoint place, ElementTemplate part) {
        return Edit.of(label, place.anchor(), (document, anchor) -> {
            Fragment fragment = Fragment.of(part, XmlStyle.around(document, anchor));
            return Splices.insert(document, place.side(), anchor, fragment);
        });
    }

    /** Moves a part that is no tree node, with the XML comments about it, within its file. */
    public static Edit movePart(String label, Address part, InsertionPoint place) {
        return Edit.of(label, part, (document, element) -> {
            if (part.contains(place.anchor())) {
                throw new EditRefused(NodeIds.label(element) + " cannot go inside itself.");
            }
            Document without = Splices.cut(document, element);
            return Splices.insert(
                    without, place.side(), Edit.locate(place.anchor().without(part), without), Fragment.of(element));
        });
    }

    /** Adds a variable to a blackboard, or to a behaviour as its own. */
    public static Edit addVariable(Address owner, String name, String type) {
        ElementTemplate variable =
                ElementTemplate.of(Parts.OWN_VARIABLE).with("Name", name).with("Type", type);
        ElementType[] earlier = {Parts.COMMENT, Parts.PARAMETER, Parts.OWN_VARIABLE, Parts.BLACKBOARD_VARIABLE};
        return addAfter("Add variable", owner, variable, earlier);
    }

    /** Adds a part as the last child of an element. */
    public static Edit append(Element parent, ElementTemplate part) {
        return addPart("", InsertionPoint.inside(parent), part);
    }

    /** Adds a part after the last of some kinds, or else before everything. */
    public static Edit addAfter(String label, Address owner, ElementTemplate part, ElementType... kinds) {
        return Edit.of(label, owner, (document, element) -> Splices.amongParts(document, element, part, kinds));
    }
}
