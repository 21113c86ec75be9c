package dev.wits.diagram.tree;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A tree, laid out.
 *
 * @param cards parents before their children, in the order of the file
 */
public record TreeDiagram(List<NodeCard> cards, List<Edge> edges, List<EffectLink> links) implements Diagram {
    public static final TreeDiagram EMPTY = new TreeDiagram(List.of(), List.of(), List.of());

    /** Ever shorter columns are tried for as long as the tree fits, so a large tree is laid out only once. */
    private static final int[] COLUMN_LENGTHS = {8, 4, 0};

    /** A planner's methods always have this much width to fill. */
    private static final double LEAST_PAGE = 1400;

    /**
     * Lays out the nodes in a tree, or in a part such as {@code Do}, however broken they are.
     *
     * @param room the width past which small branches are folded into columns
     * @param collapsed the nodes whose children are left out
     */
    public static TreeDiagram of(Element tree, Declarations declarations, double room, Set<Element> collapsed) {
        ElementType type = tree.type().orElse(Definitions.TREE);
        MeasuredBranch.Reading reading =
                new MeasuredBranch.Reading(declarations, collapsed, new WordingCache(declarations));
        List<MeasuredBranch> roots = MeasuredBranch.below(tree, type, false, reading);
        if (type.equals(Definitions.HTN)) {
            return PlannerLayout.methods(roots, Math.max(room, LEAST_PAGE));
        }
        TreeDiagram diagram = EMPTY;
        for (int length : COLUMN_LENGTHS) {
            TreeDiagram looser = tree.is(Definitions.GOAP, Definitions.GOAP_SET)
                    ? PlannerLayout.goalsAndSteps(roots, length, declarations.sets())
                    : TreeArranger.arrange(roots, length);
            if (looser.bounds().width() > room) {
                return diagram.cards().isEmpty() ? looser : diagram;
            }
            diagram = looser;
        }
        return diagram;
    }

    @Override
    public List<NodeCard> pieces() {
        return cards;
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        new TreePainter(brush, looks).paint(this, view, scale);
    }
}
