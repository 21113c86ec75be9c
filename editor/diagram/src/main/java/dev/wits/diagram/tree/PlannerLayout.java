package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.schema.declaration.SharedSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts a planner's many roots in rows. */
final class PlannerLayout {
    /** The room between the rows, which the links run through. */
    static final double GAP = 110;

    /** The room between methods. */
    private static final double SPACE = 40;

    /** The width past which methods go on in the next row. */
    private static final double PAGE = 1300;

    private PlannerLayout() {}

    /** Lays an HTN planner's methods out as words on a page. */
    static TreeDiagram methods(List<MeasuredBranch> roots) {
        List<NodeCard> cards = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        double left = 0;
        double top = 0;
        double bottom = 0;
        for (MeasuredBranch root : roots) {
            TreeDiagram method = TreeArranger.arrange(List.of(root));
            Box box = method.bounds();
            if (left > 0 && left + box.width() > PAGE) {
                left = 0;
                top = bottom + SPACE;
            }
            TreeDiagram placed = moved(method, left - box.x(), top - box.y());
            cards.addAll(placed.cards());
            edges.addAll(placed.edges());
            left += box.width() + SPACE;
            bottom = Math.max(bottom, top + box.height());
        }
        return new TreeDiagram(List.copyOf(cards), List.copyOf(edges), List.of(), Optional.empty());
    }

    /** Puts a GOAP planner's goals above its steps. */
    static TreeDiagram goalsAndSteps(List<MeasuredBranch> roots, SharedSets sets) {
        List<TreeDiagram> rows = roots.stream()
                .collect(Collectors.groupingBy(PlannerLayout::rowOf, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(TreeArranger::arrange)
                .toList();
        if (rows.size() < 2) {
            return TreeArranger.arrange(roots);
        }
        double centre =
                rows.stream().mapToDouble(row -> row.bounds().centerX()).max().orElseThrow();
        List<NodeCard> cards = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        double top = rows.get(0).bounds().y();
        for (TreeDiagram row : rows) {
            Box box = row.bounds();
            TreeDiagram placed = moved(row, Math.rint(centre - box.centerX()), top - box.y());
            cards.addAll(placed.cards());
            edges.addAll(placed.edges());
            top += box.height() + GAP;
        }
        cards.sort(Comparator.comparingInt(card -> card.element().start()));
        return new TreeDiagram(List.copyOf(cards), List.copyOf(edges), EffectLink.among(cards, sets), Optional.empty());
    }

    private static int rowOf(MeasuredBranch root) {

        return root.element.is(PlanNodes.GOAL) ? 0 : 1;
    }

    private static TreeDiagram moved(TreeDiagram diagram, double right, double down) {
        return new TreeDiagram(
                diagram.cards().stream().map(card -> card.moved(right, down)).toList(),
                diagram.edges().stream()
                        .map(edge -> new Edge(
                                edge.parent().moved(right, down),
                                edge.child().moved(right, down),
                                edge.landingY() + down))
                        .toList(),
                List.of(),
                Optional.empty());
    }
}
