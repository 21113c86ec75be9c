package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Place.Side;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a pasted element goes: as near to the selection as the catalogue allows.
 *
 * @param container a part, such as {@code Filters}, that must first be made at the place to hold it, or ""
 */
record Landing(Place place, String container) {
    private static final List<ElementType> CONTAINERS =
            List.of(MachineParts.DO, ScoringParts.FILTERS, ScoringParts.PICKER);
    private static final List<String> SINGLE =
            List.of("Do", "Filters", "Picker", "Curve", "Offsets", "Target", "Draft", "Every");
    private static final List<String> AT_THE_TOP = List.of("Comment", "Parameter", "Variable");

    /** With {@code beside}, it goes next to the selected element even if that has room inside. */
    static Optional<Landing> find(Element pasted, Element selected, boolean beside, NodeEdits edits) {
        Element below = null;
        for (Element at : Elements.around(selected).toList()) {
            boolean passedOver = at.equals(selected) && (beside || isSameKindOfPart(pasted, at));
            Optional<Landing> found = passedOver ? Optional.empty() : in(at, pasted, below, edits);
            if (found.isPresent()) {
                return found;
            }
            below = at;
        }
        return Optional.empty();
    }

    private static boolean isSameKindOfPart(Element pasted, Element selected) {
        return Elements.isState(pasted)
                && Elements.isState(selected)
                && (selected.is("State") || !pasted.is("History"));
    }

    private static Optional<Landing> in(Element parent, Element pasted, @Nullable Element below, NodeEdits edits) {
        ElementType parentType = Catalogue.typeOf(parent).orElse(null);
        if (parentType == null) {
            return Optional.empty();
        }
        if (parentType.equals(Definitions.WITS)) {
            boolean couldBePart = Definitions.REUSABLE.stream().anyMatch(type -> pasted.is(type.name()));
            return Optional.of(amongDefinitions(parent)).filter(unused -> !couldBePart && isPartOf(parentType, pasted));
        }
        if (isPartOf(parentType, pasted)) {
            boolean full = SINGLE.stream().anyMatch(pasted::is)
                    && !parent.children(pasted.tag()).isEmpty()
                    && !(parent.is("Action") && pasted.is("Target"));
            return full ? Optional.empty() : Optional.of(amongParts(parent, pasted, below));
        }
        if (takesNode(parentType, pasted)) {
            return Optional.of(amongNodes(parent, below, edits))
                    .filter(unused -> below != null || edits.hasRoom(parent) || !NodeEdits.isNode(parent));
        }
        return CONTAINERS.stream()
                .filter(container -> parentType.parts().contains(container)
                        && (isPartOf(container, pasted) || takesNode(container, pasted)))
                .filter(container -> !parent.is("Target")
                        || parent.value("Type").toLowerCase(Locale.ROOT).endsWith("picker"))
                .filter(container ->
                        !parent.is("Consideration") || parent.value("Type").equalsIgnoreCase("Count"))
                .findFirst()
                .flatMap(container -> parent.children(container.name()).stream()
                        .findFirst()
                        .map(existing -> in(existing, pasted, null, edits))
                        .orElse(Optional.of(
                                new Landing(new Place(Side.INSIDE, Address.of(parent)), container.name()))));
    }

    static Landing amongDefinitions(Element root) {
        return root.children("Layout").stream()
                .findFirst()
                .map(layout -> at(Side.BEFORE, layout))
                .orElse(at(Side.INSIDE, root));
    }

    private static Landing amongParts(Element parent, Element pasted, @Nullable Element below) {
        boolean ordered = parent.is("Test");
        if (below != null && (ordered || below.is(pasted.tag()))) {
            return at(Side.AFTER, below);
        }
        boolean atTheTop = AT_THE_TOP.stream().anyMatch(pasted::is);
        return parent.children().stream()
                .filter(child -> !ordered && child.is(pasted.tag()))
                .reduce((first, last) -> last)
                .map(last -> at(Side.AFTER, last))
                .or(() -> parent.children().stream()
                        .filter(child -> atTheTop)
                        .findFirst()
                        .map(first -> at(Side.BEFORE, first)))
                .orElse(at(Side.INSIDE, parent));
    }

    private static Landing amongNodes(Element parent, @Nullable Element below, NodeEdits edits) {
        List<Element> nodes = NodeEdits.nodesIn(parent);
        if (below != null && nodes.contains(below)) {
            return at(Side.AFTER, below);
        }
        return edits.hasRoom(parent) ? at(Side.INSIDE, parent) : new Landing(edits.placeAt(nodes.get(0)), "");
    }

    private static boolean isPartOf(ElementType parent, Element pasted) {
        return parent.parts().stream().anyMatch(part -> pasted.is(part.name()));
    }

    private static boolean takesNode(ElementType parent, Element pasted) {
        return parent.children() != ElementType.Children.NONE
                && Catalogue.typeOf(pasted, parent)
                        .filter(ElementType::isTreeNode)
                        .isPresent();
    }

    private static Landing at(Side side, Element anchor) {
        return new Landing(new Place(side, Address.of(anchor)), "");
    }
}
