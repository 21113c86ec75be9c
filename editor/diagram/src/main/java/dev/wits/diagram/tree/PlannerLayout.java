package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.schema.declaration.SharedSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Puts a planner's many roots in rows. */
final class PlannerLayout {
    /** The room between the rows, which the links run through. */
    static final double GAP = 110;

    /** The room between methods. */
    private static final double SPACE = 40;

    /** The most cards that are folded into a column. */
    private static final int COLUMN = 8;

    private PlannerLayout() {}

    /** Lays an HTN planner's methods out as words on a page, in rows of up to some width. */
    static TreeDiagram methods(List<MeasuredBranch> roots, double room) {
        List<NodeCard> cards = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        double left = 0;
        double top = 0;
        double bottom = 0;
        for (MeasuredBranch root : roots) {
            TreeDiagram method = TreeArranger.arrange(List.of(root), COLUMN);
            Box box = method.bounds();
            if (left > 0 && left + box.width() > room) {
                left = 0;
                top = bottom + SPACE;
            }
            TreeDiagram placed = moved(method, left - box.x(), top - box.y());
            cards.addAll(placed.cards());
            edges.addAll(placed.edges());
            left += box.width() + SPACE;
            bottom = Math.max(bottom, top + box.height());
        }
        return new TreeDiagram(List.copyOf(cards), List.copyOf(edges), List.of());
    }

    /** Puts a GOAP planner's sensors above its goals, and those above its steps, so that no link runs behind a sensor. */
    static TreeDiagram goalsAndSteps(List<MeasuredBranch> roots, int columnLength, SharedSets sets) {
        List<TreeDiagram> rows = roots.stream()
                .collect(Collectors.groupingBy(PlannerLayout::rowOf, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(row -> TreeArranger.arrange(row, columnLength))
                .toList();
        if (rows.size() < 2) {
            return TreeArranger.arrange(roots, columnLength);
        }
        double centre =
                rows.stream().mapToDouble(row -> row.bounds().centerX()).max().orElseThrow();
        List<NodeCard> cards = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        double top = rows.get(0).bounds().y();
        for (TreeDiagram row : rows) {
            Box box = row.bounds();
            TreeDiagram placed = moved(row, centre - box.centerX(), top - box.y());
            cards.addAll(placed.cards());
            edges.addAll(placed.edges());
            top += box.height() + GAP;
        }
        cards.sort(Comparator.comparingInt(card -> card.element().start()));
        return new TreeDiagram(List.copyOf(cards), List.copyOf(edges), EffectLink.among(cards, sets));
    }

    private static int rowOf(MeasuredBranch root) {
        if (root.element.is(Parts.SENSORS)) {
            return 0;
        }
        return root.element.is(PlanNodes.GOAL) ? 1 : 2;
    }

    private static TreeDiagram moved(TreeDiagram diagram, double right, double down) {

        UnaryOperator<NodeCard> move = card -> new NodeCard(
                card.element(),
                card.type(),
                card.icon(),
                card.wording(),
                card.guards().stream()
                        .map(pill -> new NodeCard.Pill(pill.text(), pill.box().moved(right, down)))
                        .toList(),
                card.element().isIn(ElementType.Trait.PLANNER) || card.element().isIn(ElementType.Trait.SET)
                        ? 0
                        : card.number(),
                card.comments(),
                card.hidden(),
                card.disabled(),
                card.listed(),
                card.box().moved(right, down));
        return new TreeDiagram(
                diagram.cards().stream().map(move).toList(),
                diagram.edges().stream()
                        .map(edge ->
                                new Edge(move.apply(edge.parent()), move.apply(edge.child()), edge.landingY() + down))
                        .toList(),
                List.of());
    }
}
