package dev.wits.diagram.tree;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Places branches: a root's children in a row, and all that is below those in indented columns. Neither the window's
 * width nor a branch's size has a say, so adding or moving a node never turns a row into a column.
 */
final class TreeArranger {
    private static final double ROW_GAP = 42;
    private static final double SIBLING_GAP = 16;
    private static final double LIST_GAP = 12;
    private static final double INDENT = 30;

    /** Parents before their children, so that each branch is a stretch of the list. */
    private final List<Place> places = new ArrayList<>();

    /** Where a card goes. It is moved sideways until its row is done. */
    private static final class Place {
        final MeasuredBranch branch;
        final @Nullable Place parent;
        final boolean listed;
        final double y;
        double x;
        double landingY;

        Place(MeasuredBranch branch, @Nullable Place parent, boolean listed, double x, double y) {
            this.branch = branch;
            this.parent = parent;
            this.listed = listed;
            this.x = x;
            this.y = y;
        }

        Box box() {
            return new Box(x, y, branch.width, NodeCard.HEIGHT);
        }

        double top() {
            return y - guardRoom(branch);
        }

        double bottom() {
            return y + branch.height();
        }

        double right() {
            Box size = branch.insetSize;
            return size == null
                    ? x + branch.width
                    : InsetFrame.around(box(), InsetFrame.roomUnder(box(), size))
                            .right();
        }
    }

    private TreeArranger() {}

    /** Lays roots out side by side. */
    static TreeDiagram arrange(List<MeasuredBranch> roots) {
        TreeArranger arranger = new TreeArranger();
        arranger.placeRow(roots, null, 0);
        return arranger.diagram();
    }

    /** Lays them out as one column, which is how a tree stands inside another graph. */
    static TreeDiagram list(List<MeasuredBranch> roots) {
        TreeArranger arranger = new TreeArranger();
        double bottom = 0;
        for (MeasuredBranch root : roots) {
            bottom = arranger.placeColumn(arranger.add(root, null, true, 0, bottom + LIST_GAP + guardRoom(root)));
        }
        return arranger.diagram();
    }

    private static double guardRoom(MeasuredBranch branch) {
        return branch.guards.size() * MeasuredBranch.PILL_PITCH;
    }

    private Place add(MeasuredBranch branch, @Nullable Place parent, boolean listed, double x, double y) {
        Place place = new Place(branch, parent, listed, x, y);
        places.add(place);
        return place;
    }

    /** Returns the places of the row's own cards. */
    private List<Place> placeRow(List<MeasuredBranch> row, @Nullable Place parent, double y) {
        List<Place> heads = new ArrayList<>();
        List<Place> inTheWay = new ArrayList<>();
        for (MeasuredBranch branch : row) {
            int first = places.size();
            Place head = add(branch, parent, false, 0, y);
            heads.add(head);
            if (headsARow(head)) {
                placeRowUnder(head);
            } else {
                placeColumn(head);
            }
            moveClear(places.subList(first, places.size()), inTheWay);
        }
        return heads;
    }

    /** A decorator around the root hands the row on to the node that it wraps. */
    private static boolean headsARow(Place place) {
        if (place.parent == null) {
            return !place.branch.element.is(Parts.DRAFT);
        }
        ElementType outer = place.parent.branch.type;
        return outer != null
                && outer.children() == ElementType.Children.ONE
                && place.parent.branch.element.isNode()
                && !place.parent.branch.element.isIn(Trait.PLANNER)
                && place.branch.element.isNode();
    }

    private void placeRowUnder(Place head) {
        List<MeasuredBranch> row = head.branch.children;
        if (row.isEmpty()) {
            return;
        }
        double guards = row.stream().mapToDouble(TreeArranger::guardRoom).max().orElseThrow();
        // The room for one guard is always kept, so that the first to be typed moves nothing down.
        double y = head.bottom() + ROW_GAP + Math.max(guards, MeasuredBranch.PILL_PITCH);
        List<Place> children = placeRow(row, head, y);
        children.forEach(child -> child.landingY = y - guards);
        double middle = (children.get(0).box().centerX()
                        + children.get(children.size() - 1).box().centerX())
                / 2;
        head.x = Math.rint(middle - head.branch.width / 2);
    }

    /** Lists a card's children under it, and returns where the list ends. */
    private double placeColumn(Place head) {
        double bottom = head.bottom();
        for (MeasuredBranch child : head.branch.children) {
            bottom = placeColumn(add(child, head, true, head.x + INDENT, bottom + LIST_GAP + guardRoom(child)));
        }
        return bottom;
    }

    /** Moves a branch to the right of the cards that are level with it. Those further down may reach under it. */
    private static void moveClear(List<Place> branch, List<Place> inTheWay) {
        double left = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Place place : branch) {
            left = Math.min(left, place.x);
            bottom = Math.max(bottom, place.bottom());
        }
        double start = 0;
        for (Place earlier : inTheWay) {
            if (earlier.top() < bottom + LIST_GAP) {
                start = Math.max(start, earlier.right() + SIBLING_GAP);
            }
        }
        for (Place place : branch) {
            place.x += start - left;
        }
        double passed = start;
        inTheWay.removeIf(earlier -> earlier.right() < passed);
        inTheWay.addAll(branch);
    }

    private TreeDiagram diagram() {
        Map<Place, NodeCard> cards = new LinkedHashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (Place place : places) {
            NodeCard card = cardAt(place);
            cards.put(place, card);
            if (place.parent != null) {
                edges.add(new Edge(requireNonNull(cards.get(place.parent)), card, place.landingY));
            }
        }
        return new TreeDiagram(List.copyOf(cards.values()), List.copyOf(edges), List.of(), Optional.empty());
    }

    private static NodeCard cardAt(Place place) {
        MeasuredBranch branch = place.branch;
        Box box = place.box();
        List<NodeCard.Pill> pills = new ArrayList<>();
        for (String guard : branch.guards) {
            double width = Cards.guardWidth(guard);
            double y = box.y() - (pills.size() + 1) * MeasuredBranch.PILL_PITCH;
            pills.add(new NodeCard.Pill(guard, new Box(box.centerX() - width / 2, y, width, Cards.PILL)));
        }
        return new NodeCard(
                branch.element,
                branch.type,
                branch.icon,
                branch.wording,
                List.copyOf(pills),
                branch.number,
                Cards.openComments(branch.element),
                branch.hidden,
                branch.disabled,
                place.listed,
                branch.unfolds,
                box,
                branch.insetSize == null ? null : InsetFrame.roomUnder(box, branch.insetSize));
    }
}
