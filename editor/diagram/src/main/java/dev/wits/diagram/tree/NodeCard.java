package dev.wits.diagram.tree;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Icon;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node, or a part such as {@code OnExit}, as it is drawn.
 *
 * @param type null for an element that the format does not have
 * @param number its place among its siblings, from 1; 0 if it has none worth showing
 * @param comments how many of its comments are unresolved
 * @param hidden how many cards below it are collapsed into it
 * @param disabled whether it, or something around it, is commented out
 * @param listed whether it stands in a column under its parent rather than in a row
 */
public record NodeCard(
        Element element,
        @Nullable ElementType type,
        Icon icon,
        NodeWording wording,
        List<Pill> guards,
        int number,
        int comments,
        int hidden,
        boolean disabled,
        boolean listed,
        Box box)
        implements DiagramItem {
    public static final double HEIGHT = 50;

    /** The room on the left of the text, which holds the icon. */
    public static final double TEXT_INSET = 46;

    /** A guard, such as "while health &lt; 30", drawn above its card. */
    public record Pill(String text, Box box) {}

    /** Returns whether it is a node that runs, rather than a part or something unknown. */
    public boolean isNode() {
        return type != null && type.isTreeNode();
    }

    @Override
    public String title() {
        return wording.title();
    }

    @Override
    public boolean covers(double x, double y) {
        return box.contains(x, y)
                || guards.stream().anyMatch(guard -> guard.box().contains(x, y));
    }

    /** Returns the spot on its lower edge from which a wire is dragged, or which unfolds it if it is collapsed. */
    public Box port() {
        double reach = hidden > 0 ? 17 : 9;
        return new Box(box.centerX() - reach, box.bottom() - 7, 2 * reach, 16);
    }

    @Override
    public Box extent() {
        Box extent = box;
        for (Pill guard : guards) {
            extent = extent.union(guard.box());
        }
        return extent;
    }
}
