package dev.wits.diagram.tree;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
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
 * @param unfolds whether it runs a graph that can be shown inside it
 * @param inset the room for that graph, if it is unfolded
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
        boolean unfolds,
        Box box,
        @Nullable Box inset)
        implements DiagramItem {
    public static final double HEIGHT = 52;

    /** The room on the left of the text, which holds the icon. */
    public static final double TEXT_INSET = 48;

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
        return frame().contains(x, y)
                || guards.stream().anyMatch(guard -> guard.box().contains(x, y));
    }

    /** Returns the spot on its lower edge from which a wire is dragged, or which unfolds it if it is collapsed. */
    public Box port() {
        double reach = hidden > 0 ? 20 : 9;
        return new Box(box.centerX() - reach, frame().bottom() - 8, 2 * reach, 18);
    }

    /** Returns the card's outline, which takes in what is unfolded inside it. */
    public Box frame() {
        return inset == null ? box : InsetFrame.around(box, inset);
    }

    @Override
    public Optional<Box> foldHandle() {
        return unfolds ? Optional.of(Cards.foldHandle(box)) : Optional.empty();
    }

    NodeCard moved(double right, double down) {
        List<Pill> pills = guards.stream()
                .map(pill -> new Pill(pill.text(), pill.box().moved(right, down)))
                .toList();
        return new NodeCard(
                element,
                type,
                icon,
                wording,
                pills,
                number,
                comments,
                hidden,
                disabled,
                listed,
                unfolds,
                box.moved(right, down),
                inset == null ? null : inset.moved(right, down));
    }

    @Override
    public Box extent() {
        Box extent = frame();
        for (Pill guard : guards) {
            extent = extent.union(guard.box());
        }
        return extent;
    }
}
