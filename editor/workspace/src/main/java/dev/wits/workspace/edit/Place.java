package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;

/** Where a node can go. */
public record Place(Side side, Address anchor) {
    /** A position beside or in the anchor. */
    public enum Side {
        BEFORE,
        AFTER,
        /** As its last child. */
        INSIDE
    }

    public static Place before(Element sibling) {
        return new Place(Side.BEFORE, Address.of(sibling));
    }

    public static Place after(Element sibling) {
        return new Place(Side.AFTER, Address.of(sibling));
    }

    public static Place inside(Element parent) {
        return new Place(Side.INSIDE, Address.of(parent));
    }

    public static Optional<Place> afterLast(List<Element> siblings) {
        return siblings.isEmpty() ? Optional.empty() : Optional.of(after(siblings.get(siblings.size() - 1)));
    }

    /** Returns the place after a file's definitions, which is before its layout. */
    public static Place amongDefinitions(Element root) {
        return root.child(Parts.LAYOUT).map(Place::before).orElseGet(() -> inside(root));
    }
}
