package dev.wits.editor.tree;

import dev.wits.diagram.Folding;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.ElementTracker;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.TextDifference;
import java.util.List;

/**
 * Edits the first large tree that is opened a few times, unseen and on another thread, and throws the results away.
 * Java compiles only what has run, so the designer's first edits would otherwise take three times as long as the rest.
 */
final class JitWarmUp {
    private static final int LARGE = 500;
    private static final int ROUNDS = 8;

    private static boolean held;

    private JitWarmUp() {}

    /** Call it on the JavaFX thread. */
    static void offer(Document file, Element tree, TreeDiagram diagram, Declarations declarations) {
        List<NodeCard> cards = diagram.cards();
        if (held || cards.size() < LARGE) {
            return;
        }
        held = true;
        Element node = cards.get(cards.size() / 2).element();
        new LatestResultWorker().run(() -> rehearse(file, tree, node, declarations), unused -> {});
    }

    private static boolean rehearse(Document file, Element tree, Element node, Declarations declarations) {
        NodeEdits edits = new NodeEdits(declarations);
        try {
            for (int round = 0; round < ROUNDS; round++) {
                Document edited = edits.add(ElementTemplate.of(TreeNodes.LOG), edits.placeAt(node))
                        .change()
                        .apply(file)
                        .document();
                TextDifference.between(file.text(), edited.text());
                ElementTracker.follow(tree, edited)
                        .ifPresent(later -> TreeDiagram.of(later, declarations, Folding.NONE));
            }
            return true;
        } catch (EditRefused refused) {
            return false;
        }
    }
}
