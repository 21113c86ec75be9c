package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a pasted element goes: as near to the selection as the catalogue allows.
 *
 * @param container a part, such as {@code Filters}, that must first be made at the place to hold it, or ""
 */
record PasteTarget(InsertionPoint place, String container) {
    private static final List<ElementType> CONTAINERS =
            List.of(MachineParts.DO, ScoringParts.FILTERS, ScoringParts.PICKER);
    private static final List<ElementType> SINGLE = List.of(
            MachineParts.DO,
            ScoringParts.FILTERS,
            ScoringParts.PICKER,
            ScoringParts.CURVE,
            ScoringParts.OFFSETS,
            Parts.DRAFT,
            Parts.SENSORS,
            Parts.EVERY);

    /** With {@code beside}, it goes next to the selected element even if that has room inside. */
    static Optional<PasteTarget> find(Element pasted, Element selected, boolean beside, NodeEdits edits) {
        Element below = null;
        for (Element at : selected.outwards().toList()) {
            boolean passedOver = at.equals(selected) && (beside || isSameKindOfPart(pasted, at));
            Optional<PasteTarget> found = passedOver ? Optional.empty() : in(at, pasted, below, edits);
            if (found.isPresent()) {
                return found;
            }
            below = at;
        }
        return Optional.empty();
    }

    private static boolean isSameKindOfPart(Element pasted, Element selected) {
        return ElementQueries.isState(pasted)
                && ElementQueries.isState(selected)
                && (selected.is(MachineParts.STATE) || !pasted.is(MachineParts.HISTORY));
    }

    private static Optional<PasteTarget> in(Element parent, Element pasted, @Nullable Element below, NodeEdits edits) {
        ElementType parentType = parent.type().orElse(null);
        if (parentType == null || isOfAnotherKindOfSet(pasted, parent, edits)) {
            return Optional.empty();
        }
        if (parentType.equals(Definitions.WITS)) {
            boolean couldBePart = pasted.has(Trait.TARGET) || pasted.has(Trait.CONSIDERATION);
            return at(InsertionPoint.amongDefinitions(parent))
                    .filter(unused -> !couldBePart && isPartOf(parentType, pasted));
        }
        if (parent.has(Trait.CONSIDERATION)
                && pasted.has(Trait.CONSIDERATION)
                && !parent.has(BuiltInType.Trait.COMBINES)) {
            return Optional.empty();
        }
        if (isPartOf(parentType, pasted)) {
            boolean single = pasted.has(Trait.TARGET)
                    ? !parent.is(TreeNodes.ACTION) && !parent.has(BuiltInType.Trait.TRIES)
                    : SINGLE.stream().anyMatch(pasted::is);
            boolean full = single && !parent.children(pasted.tag()).isEmpty();
            return full ? Optional.empty() : at(amongParts(parent, pasted, below));
        }
        if (takesNode(parentType, pasted)) {
            return at(amongNodes(parent, below, edits))
                    .filter(unused -> below != null || edits.hasRoom(parent) || !parent.isNode());
        }
        return CONTAINERS.stream()
                .filter(container -> parentType.parts().contains(container)
                        && (isPartOf(container, pasted) || takesNode(container, pasted)))
                .filter(container -> !parent.has(Trait.TARGET) || parent.has(BuiltInType.Trait.PICKS))
                .filter(container -> !parent.has(Trait.CONSIDERATION) || parent.has(BuiltInType.Trait.COUNTS))
                .findFirst()
                .flatMap(container -> parent.child(container)
                        .map(existing -> in(existing, pasted, null, edits))
                        .orElse(Optional.of(new PasteTarget(InsertionPoint.inside(parent), container.name()))));
    }

    /** An {@code Include} of options goes beside the selected option, and one of considerations inside it. */
    private static boolean isOfAnotherKindOfSet(Element pasted, Element parent, NodeEdits edits) {
        return pasted.has(Trait.INCLUDES)
                && edits.declarations()
                        .sets()
                        .find(pasted.value("Set"))
                        .filter(set -> !set.is(SharedSets.kindIn(parent)))
                        .isPresent();
    }

    private static InsertionPoint amongParts(Element parent, Element pasted, @Nullable Element below) {
        boolean ordered = parent.is(Definitions.TEST);
        if (below != null && (ordered || below.is(pasted.tag()))) {
            return InsertionPoint.after(below);
        }
        boolean atTheTop = pasted.is(Parts.COMMENT, Parts.SENSORS) || pasted.has(Trait.VARIABLE);
        return InsertionPoint.afterLast(ordered ? List.of() : parent.children(pasted.tag()))
                .or(() -> parent.children().stream()
                        .filter(child -> atTheTop)
                        .findFirst()
                        .map(InsertionPoint::before))
                .orElse(InsertionPoint.inside(parent));
    }

    private static InsertionPoint amongNodes(Element parent, @Nullable Element below, NodeEdits edits) {
        List<Element> nodes = parent.nodes();
        if (below != null && nodes.contains(below)) {
            return InsertionPoint.after(below);
        }
        return edits.hasRoom(parent) ? InsertionPoint.inside(parent) : edits.placeAt(nodes.get(0));
    }

    private static boolean isPartOf(ElementType parent, Element pasted) {
        return parent.parts().stream().anyMatch(part -> pasted.is(part.name()));
    }

    private static boolean takesNode(ElementType parent, Element pasted) {
        return parent.children() != ElementType.Children.NONE
                && pasted.typeIn(parent).filter(ElementType::isTreeNode).isPresent();
    }

    private static Optional<PasteTarget> at(InsertionPoint place) {
        return Optional.of(new PasteTarget(place, ""));
    }
}
