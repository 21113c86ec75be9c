package dev.wits.diagram.tree;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.abego.treelayout.util.DefaultTreeForTreeLayout;
import org.jspecify.annotations.Nullable;

/** Places branches: in rows from the top down, with the small ones folded into indented columns. */
final class TreeArranger {
    private static final double ROW_GAP = 74;
    private static final double SIBLING_GAP = 18;
    private static final double LIST_GAP = 12;
    private static final double INDENT = 30;

    private final int longestColumn;

    private final Slot top = new Slot(0);
    private final DefaultTreeForTreeLayout<Slot> slots = new DefaultTreeForTreeLayout<>(top);
    private final Map<MeasuredBranch, Slot> slotOf = new HashMap<>();
    private final List<NodeCard> cards = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    /** Room that the tidy-tree algorithm keeps free in one row. */
    private static final class Slot {
        final double width;
        double left;

        Slot(double width) {
            this.width = width;
        }
    }

    private TreeArranger(int longestColumn) {
        this.longestColumn = longestColumn;
    }

    /** Lays roots out. A branch with no more than so many cards below it becomes a column. */
    static TreeDiagram arrange(List<MeasuredBranch> roots, int longestColumn) {
        TreeArranger arranger = new TreeArranger(longestColumn);
        roots.forEach(root -> arranger.reserve(root, arranger.top, true));
        arranger.spread();
        roots.forEach(root -> arranger.placeInRow(root, null, 0, 0));
        return new TreeDiagram(List.copyOf(arranger.cards), List.copyOf(arranger.edges), List.of());
    }

    private boolean isColumn(MeasuredBranch branch, boolean isRoot) {
        return !isRoot && branch.descendants > 0 && branch.descendants <= longestColumn;
    }

    private void reserve(MeasuredBranch branch, Slot parent, boolean isRoot) {
        boolean column = isColumn(branch, isRoot);
        // A card in a row is centred in its slot, so guards that stick out on the right need as much on the left.
        Slot slot = new Slot(column ? columnWidth(branch) : 2 * branch.reach - branch.width);
        slots.addChild(parent, slot);
        slotOf.put(branch, slot);
        if (!column) {
            branch.children.forEach(child -> reserve(child, slot, false));
            return;
        }
        // The algorithm knows only rows, so a column claims a slot in each row that it could reach.
        Slot above = slot;
        for (int i = 0; i < branch.descendants; i++) {
            Slot below = new Slot(slot.width);
            slots.addChild(above, below);
            above = below;
        }
    }

    private static double columnWidth(MeasuredBranch branch) {
        return branch.children.stream()
                .mapToDouble(child -> INDENT + columnWidth(child))
                .reduce(branch.reach, Math::max);
    }

    private void spread() {
        NodeExtentProvider<Slot> extents = new NodeExtentProvider<>() {
            @Override
            public double getWidth(Slot slot) {
                return slot.width;
            }

            @Override
            public double getHeight(Slot slot) {
                return NodeCard.HEIGHT;
            }
        };
        Map<Slot, Rectangle2D.Double> bounds =
                new TreeLayout<>(slots, extents, new DefaultConfiguration<>(ROW_GAP, SIBLING_GAP)).getNodeBounds();
        bounds.forEach((slot, box) -> slot.left = box.x);
    }

    private void placeInRow(MeasuredBranch branch, @Nullable NodeCard parent, double y, double guardRoom) {
        Slot slot = requireNonNull(slotOf.get(branch));
        boolean column = isColumn(branch, parent == null);
        NodeCard card = add(branch, slot.left + (column ? 0 : (slot.width - branch.width) / 2), y, false);
        if (parent != null) {
            edges.add(new Edge(parent, card, y - guardRoom));
        }
        if (column) {
            placeColumn(branch, card);
            return;
        }
        int guards = branch.children.stream()
                .mapToInt(child -> child.guards.size())
                .max()
                .orElse(0);
        branch.children.forEach(
                child -> placeInRow(child, card, y + NodeCard.HEIGHT + ROW_GAP, guards * MeasuredBranch.PILL_PITCH));
    }

    /** Lists a branch's children under its card, and returns where the list ends. */
    private double placeColumn(MeasuredBranch branch, NodeCard card) {
        double bottom = card.box().bottom();
        for (MeasuredBranch child : branch.children) {
            double y = bottom + LIST_GAP + child.guards.size() * MeasuredBranch.PILL_PITCH;
            NodeCard listed = add(child, card.box().x() + INDENT, y, true);
            edges.add(new Edge(card, listed, y));
            bottom = placeColumn(child, listed);
        }
        return bottom;
    }

    private NodeCard add(MeasuredBranch branch, double x, double y, boolean listed) {
        Box box = new Box(Math.rint(x), y, branch.width, NodeCard.HEIGHT);
        List<NodeCard.Pill> pills = new ArrayList<>();
        for (String guard : branch.guards) {
            double width = TextStyle.CODE.width(guard) + 2 * MeasuredBranch.PILL_PADDING;
            double pillY = y - (pills.size() + 1) * MeasuredBranch.PILL_PITCH - 1;
            pills.add(new NodeCard.Pill(
                    guard, new Box(box.x() + MeasuredBranch.PILL_INSET, pillY, width, MeasuredBranch.PILL_HEIGHT)));
        }
        NodeCard card = new NodeCard(
                branch.element,
                branch.type,
                branch.icon,
                branch.wording,
                List.copyOf(pills),
                branch.number,
                Cards.openComments(branch.element),
                branch.hidden,
                branch.disabled,
                listed,
                box);
        cards.add(card);

        return card;
    }
}
