package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;

/** Where a node can go. */
public record InsertionPoint(Side side, Address anchor) {
    /** A position beside or in the anchor. */
    public enum Side {
        BEFORE,
        AFTER,
        /** As its last child. */
        INSIDE
    }

    public static InsertionPoint before(Element sibling) {
        return new InsertionPoint(Side.BEFORE, Address.of(sibling));
    }

    public static InsertionPoint after(Element sibling) {
        return new InsertionPoint(Side.AFTER, Address.of(sibling));
    }

    public static InsertionPoint inside(Element parent) {
        return new InsertionPoint(Side.INSIDE, Address.of(parent));
    }

    public static InsertionPoint inside(Address parent) {
        return new InsertionPoint(Side.INSIDE, parent);
    }

    /** Returns where an element would go if it changed places with the sibling before it (-1) or after it (1). */
    public static Optional<InsertionPoint> beside(Element moved, List<Element> siblings, int step) {
        int index = siblings.indexOf(moved) + step;
        return siblings.contains(moved) && index >= 0 && index < siblings.size()
                ? Optional.of(step < 0 ? before(siblings.get(index)) : after(siblings.get(index)))
                : Optional.empty();
    }

    public static Optional<InsertionPoint> afterLast(List<Element> siblings) {
        return siblings.isEmpty() ? Optional.empty() : Optional.of(after(siblings.get(siblings.size() - 1)));
    }

    /** Returns the place after a file's definitions, which is before its layout. */
    public static InsertionPoint amongDefinitions(Element root) {
        return root.child(Parts.LAYOUT).map(InsertionPoint::before).orElseGet(() -> inside(root));
    }
}
