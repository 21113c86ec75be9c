package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which elements a merge keeps, inside which others, and in what order. */
final class StructureMerge {
    private final MergeTree tree;
    private final NodeIds identities = new NodeIds();
    private int undone;

    private StructureMerge(MergeTree tree) {
        this.tree = tree;
    }

    /** Gives every merge node that is kept its parent and its children. */
    static void arrange(MergeTree tree) {
        StructureMerge merge = new StructureMerge(tree);
        tree.all.stream().filter(node -> !node.isDeleted()).forEach(merge::place);
        tree.all.forEach(merge::saveIfWorkedOn);
        // Undoing one move can close another circle.
        int before;
        do {
            before = merge.undone;
            tree.all.forEach(merge::undoIfCircular);
        } while (merge.undone > before);
        merge.order(tree.root);
    }

    private void place(MergeNode node) {
        node.parent = tree.parentOf(node.model());
        if (node.base != null && node.ours != null && node.theirs != null) {
            Optional<MergeNode> agreed =
                    MergeNode.settle(tree.parentOf(node.base), node.parent, tree.parentOf(node.theirs));
            if (agreed.isEmpty() || isReorderedAndMovedOut(node)) {
                disagreeOverPlace(node);
            } else {
                node.parent = agreed.get();
            }
        }
    }

    private boolean isReorderedAndMovedOut(MergeNode node) {
        return !tree.parentOf(requireNonNull(node.ours)).equals(tree.parentOf(requireNonNull(node.theirs)))
                && (tree.isReordered(node, MergeSide.OURS) || tree.isReordered(node, MergeSide.THEIRS));
    }

    private void disagreeOverPlace(MergeNode node) {
        node.conflicts.add(new MergeConflict(MergeConflict.PLACE, placeOf(node.ours), placeOf(node.theirs)));
    }

    private String placeOf(@Nullable Element element) {
        return "in " + identities.pathOf(requireNonNull(element).parent().orElseThrow());
    }

    /** What one side deleted while the other worked on it stays, whole, with a conflict at its top. */
    private void saveIfWorkedOn(MergeNode node) {
        boolean survives = node.ours != null || node.theirs != null;
        if (node.isDeleted() && survives && !tree.parentOf(node.model()).isDeleted() && wasWorkedOn(node)) {
            restore(node);
            noteDeletion(node);
        }
    }

    private static void noteDeletion(MergeNode kept) {
        if (!kept.isOnlyLooks()) {
            boolean weDeleted = kept.ours == null;
            kept.conflicts.add(new MergeConflict(
                    MergeConflict.DELETION,
                    weDeleted ? MergeConflict.DELETED : "changed",
                    weDeleted ? "changed" : MergeConflict.DELETED));
        }
    }

    private boolean wasWorkedOn(MergeNode deleted) {
        Element survivor = deleted.model();
        if (deleted.isInDoubt
                || tree.isChangedOrMoved(deleted, deleted.ours == null ? MergeSide.THEIRS : MergeSide.OURS)) {
            return true;
        }
        for (MergeNode child : tree.childrenOf(survivor)) {
            boolean isNewHere = child.base == null || !tree.parentOf(child.base).equals(deleted);
            if (isNewHere || (child.isDeleted() && wasWorkedOn(child))) {
                return true;
            }
        }
        return false;
    }

    private void restore(MergeNode deleted) {
        deleted.parent = tree.parentOf(deleted.model());
        tree.childrenOf(deleted.model()).stream().filter(MergeNode::isDeleted).forEach(this::restore);
    }

    /** Each side may have moved one of two nodes into the other. Then ours stands. */
    private void undoIfCircular(MergeNode node) {
        if (node.parent != null
                && node.ours != null
                && !node.parent.equals(tree.parentOf(node.ours))
                && isInsideItself(node)) {
            node.parent = tree.parentOf(node.ours);
            undone++;
            disagreeOverPlace(node);
        }
        for (MergeNode outer = node.parent;
                outer != null && outer.parent == null && !outer.equals(tree.root);
                outer = outer.parent) {
            outer.parent = tree.parentOf(outer.model());
            noteDeletion(outer);
        }
    }

    private static boolean isInsideItself(MergeNode node) {
        Set<MergeNode> seen = new HashSet<>();
        MergeNode outer = node.parent;
        while (outer != null && seen.add(outer)) {
            outer = outer.parent;
        }
        return seen.contains(node);
    }

    private void order(MergeNode parent) {
        if (tree.childrenOf(parent.ours).isEmpty()
                && tree.childrenOf(parent.theirs).isEmpty()) {
            return;
        }
        ChildOrderMerge ordering = new ChildOrderMerge(tree, parent);
        parent.children.addAll(ordering.merged);
        boolean holdsTwoContents =
                parent.isAddedTwice() && !tree.childrenOf(parent.ours).equals(tree.childrenOf(parent.theirs));
        if ((!ordering.isAgreed() && !parent.isOnlyLooks()) || holdsTwoContents || isOverfull(parent)) {
            parent.conflicts.add(
                    new MergeConflict(MergeConflict.CHILDREN, labelsOf(parent.ours), labelsOf(parent.theirs)));
        }
        parent.children.forEach(this::order);
    }

    /** Returns whether it has room for one node, and each side has put another there. */
    private static boolean isOverfull(MergeNode parent) {
        long nodes = nodesAmong(parent.children.stream().map(MergeNode::model));
        return nodes > 1
                && parent.model()
                        .type()
                        .filter(type -> type.children().most() == 1)
                        .isPresent()
                && Stream.of(parent.ours, parent.theirs)
                        .allMatch(side -> side == null || nodesAmong(side.children().stream()) < nodes);
    }

    private static long nodesAmong(Stream<Element> children) {
        return children.filter(child -> child.isNode() && !child.isDisabled()).count();
    }

    private static String labelsOf(@Nullable Element parent) {
        return parent == null
                ? ""
                : parent.children().stream().map(NodeIds::label).collect(Collectors.joining(", "));
    }
}
