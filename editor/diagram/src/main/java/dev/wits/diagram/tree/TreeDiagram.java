package dev.wits.diagram.tree;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A tree, laid out.
 *
 * @param cards parents before their children, in the order of the file
 */
public record TreeDiagram(List<NodeCard> cards, List<Edge> edges, List<EffectLink> links, Optional<SensorsLine> sensors)
        implements Diagram {
    public static final TreeDiagram EMPTY = new TreeDiagram(List.of(), List.of(), List.of(), Optional.empty());

    /** Lays out the nodes in a tree, or in a part such as {@code Do}, however broken they are. */
    public static TreeDiagram of(Element tree, Declarations declarations, Folding folding) {
        ElementType type = tree.type().orElse(Definitions.TREE);
        MeasuredBranch.Reading reading =
                new MeasuredBranch.Reading(declarations, folding, new WordingCache(declarations));
        List<MeasuredBranch> roots = new ArrayList<>(MeasuredBranch.below(tree, type, false, reading));
        tree.child(Parts.SENSORS).ifPresent(line -> roots.removeIf(root -> root.element.equals(line)));
        TreeDiagram body = folding.isInset() ? TreeArranger.list(roots) : spread(tree, roots, declarations);
        if (tree.child(Parts.SENSORS).isEmpty()) {
            return body;
        }
        Box corner = body.bounds();
        return new TreeDiagram(
                body.cards,
                body.edges,
                body.links,
                SensorsLine.of(tree, declarations, corner.x(), corner.y(), folding.insetSizes()));
    }

    private static TreeDiagram spread(Element tree, List<MeasuredBranch> roots, Declarations declarations) {
        if (tree.is(Definitions.HTN)) {
            return PlannerLayout.methods(roots);
        }
        return tree.is(Definitions.GOAP, Definitions.GOAP_SET)
                ? PlannerLayout.goalsAndSteps(roots, declarations.sets())
                : TreeArranger.arrange(roots);
    }

    @Override
    public List<? extends DiagramItem> pieces() {
        if (sensors.isEmpty()) {
            return cards;
        }
        List<DiagramItem> pieces = new ArrayList<>(List.of(sensors.get()));
        pieces.addAll(cards);
        return pieces;
    }

    @Override
    public Optional<DiagramItem> start() {
        return cards.isEmpty() ? Diagram.super.start() : Optional.of(cards.get(0));
    }

    @Override
    public Map<Element, Box> insets() {
        Map<Element, Box> insets =
                new HashMap<>(sensors.map(SensorsLine::insets).orElse(Map.of()));
        for (NodeCard card : cards) {
            if (card.inset() != null) {
                insets.put(card.element(), card.inset());
            }
        }
        return insets;
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        new TreePainter(brush, looks).paint(this, view, scale);
        sensors.ifPresent(line -> line.paint(brush, looks.apply(line.element())));
    }
}
