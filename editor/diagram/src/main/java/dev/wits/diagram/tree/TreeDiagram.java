package dev.wits.diagram.tree;

import dev.wits.diagram.Box;
import dev.wits.diagram.Ruler;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;

/**
 * A tree, laid out.
 *
 * @param cards parents before their children, in the order of the file
 */
public record TreeDiagram(List<Card> cards, List<Edge> edges) {
    public static final TreeDiagram EMPTY = new TreeDiagram(List.of(), List.of());

    /** Ever shorter columns are tried for as long as the tree fits, so a large tree is laid out only once. */
    private static final int[] COLUMN_LENGTHS = {8, 4, 0};

    /**
     * Lays out a tree definition, however broken. It may run on any thread that may use the ruler.
     *
     * @param room the width past which small branches are folded into columns
     */
    public static TreeDiagram of(Element tree, Declarations declarations, Ruler ruler, double room) {
        List<Branch> roots = Branch.below(tree, Definitions.TREE, false, declarations, ruler);
        TreeDiagram diagram = EMPTY;
        for (int length : COLUMN_LENGTHS) {
            TreeDiagram looser = Arranger.arrange(roots, length, ruler);
            if (looser.bounds().width() > room) {
                return diagram.cards().isEmpty() ? looser : diagram;
            }
            diagram = looser;
        }
        return diagram;
    }

    public Box bounds() {
        return cards.stream().map(Card::extent).reduce(Box::union).orElse(new Box(0, 0, 0, 0));
    }

    /** Returns the card that is, or whose guard is, at a point. */
    public Optional<Card> cardAt(double x, double y) {
        return cards.stream()
                .filter(card -> card.box().contains(x, y)
                        || card.guards().stream().anyMatch(guard -> guard.box().contains(x, y)))
                .findFirst();
    }

    public Optional<Card> cardOf(Element element) {
        return cards.stream().filter(card -> card.element().equals(element)).findFirst();
    }
}
