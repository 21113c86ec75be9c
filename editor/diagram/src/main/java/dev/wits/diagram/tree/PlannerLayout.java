package dev.wits.diagram.tree;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.schema.declaration.SharedSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** Puts a GOAP planner's sensors and goals above its steps. */
    static TreeDiagram goalsAndSteps(List<MeasuredBranch> roots, int columnLength, SharedSets sets) {
        Map<Boolean, List<MeasuredBranch>> byKind = roots.stream()
                .collect(Collectors.partitioningBy(root -> root.element.is(PlanNodes.GOAL, Parts.SENSORS)));
        if (byKind.containsValue(List.of())) {
            return TreeArranger.arrange(roots, columnLength);
        }
        TreeDiagram goals = TreeArranger.arrange(requireNonNull(byKind.get(true)), columnLength);
        TreeDiagram steps = TreeArranger.arrange(requireNonNull(byKind.get(false)), columnLength);
        double indent = steps.bounds().centerX() - goals.bounds().centerX();
        goals = moved(goals, Math.max(0, indent), 0);
        steps = moved(
                steps,
                Math.max(0, -indent),
                goals.bounds().bottom() + GAP - steps.bounds().y());
        List<NodeCard> cards = Stream.concat(goals.cards().stream(), steps.cards().stream())
                .sorted(Comparator.comparingInt(card -> card.element().start()))
                .toList();
        return new TreeDiagram(
                cards,
                Stream.concat(goals.edges().stream(), steps.edges().stream()).toList(),
                EffectLink.among(cards, sets));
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
