package dev.wits.diagram.tree;

import dev.wits.diagram.Box;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node, or a part such as {@code OnExit}, as it is drawn.
 *
 * @param type null for an element that the format does not have
 * @param key the name by which a running game knows the node
 * @param number its place among its siblings, from 1; 0 if it has none worth showing
 * @param comments how many of its comments are unresolved
 * @param disabled whether it, or something around it, is commented out
 * @param listed whether it stands in a column under its parent rather than in a row
 */
public record Card(
        Element element,
        @Nullable ElementType type,
        String key,
        Wording wording,
        List<Pill> guards,
        int number,
        int comments,
        boolean disabled,
        boolean listed,
        Box box) {
    public static final double HEIGHT = 50;

    /** The room on the left of the text, which holds the icon. */
    public static final double TEXT_INSET = 46;

    /** A guard, such as "while health &lt; 30", drawn above its card. */
    public record Pill(String text, Box box) {}

    /** Returns whether it is a node that runs, rather than a part or something unknown. */
    public boolean isNode() {
        return type != null && Catalogue.isTreeNode(type);
    }

    /** Returns the box around the card and its guards. */
    public Box extent() {
        Box extent = box;
        for (Pill guard : guards) {
            extent = extent.union(guard.box());
        }
        return extent;
    }
}
