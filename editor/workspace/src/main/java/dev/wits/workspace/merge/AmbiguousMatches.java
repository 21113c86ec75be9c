package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.compare.MatchDoubt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the doubts that matter. If one side's element is in doubt but the other side left it alone, every reading gives
 * the same result.
 */
final class AmbiguousMatches {
    private final MergeTree tree;

    /** What both sides seem to have deleted. One of them may rather have moved and changed it. */
    private final Set<String> deletedByBoth = new HashSet<>();

    private AmbiguousMatches(MergeTree tree) {
        this.tree = tree;
    }

    static void mark(MergeTree tree) {
        AmbiguousMatches doubts = new AmbiguousMatches(tree);
        List<MergeNode> all =
                tree.all.stream().filter(node -> !node.isInLayout()).toList();
        for (MergeNode node : all) {
            if (node.ours == null && node.theirs == null) {
                doubts.deletedByBoth.add(lastingPartOf(node.model()));
            }
        }
        for (MergeNode node : all) {
            node.isInDoubt = doubts.matters(node, MergeSide.OURS) || doubts.matters(node, MergeSide.THEIRS);
        }
    }

    private boolean matters(MergeNode node, MergeSide side) {
        Element version = side.of(node);
        Element other = side.other().of(node);
        if (version == null) {
            return false;
        }
        if (node.base == null) {
            return other == null && mayHaveBeenDeleted(version);
        }
        MatchDoubt doubt = tree.doubtOf(node, side);
        if (doubt == MatchDoubt.NONE) {
            return false;
        }
        if (other == null || (doubt == MatchDoubt.CONFUSED && mayHaveBeenDeleted(version))) {
            return true;
        }
        if (doubt == MatchDoubt.CONFUSED) {
            return !areAlike(version.parent().orElseThrow(), other.parent().orElseThrow())
                    && (isTouched(node, side.other()) || tree.doubtOf(node, side.other()) == MatchDoubt.CONFUSED);
        }
        boolean isSameEdit = areAlike(version, other)
                && tree.parentOf(version).equals(tree.parentOf(other))
                && !tree.isReordered(node, side.other());
        return !isSameEdit && isTouched(node, side.other());
    }

    private boolean mayHaveBeenDeleted(Element version) {
        return !deletedByBoth.isEmpty() && deletedByBoth.contains(lastingPartOf(version));
    }

    private boolean areAlike(Element one, Element other) {
        return tree.prints.of(one) == tree.prints.of(other);
    }

    private boolean isTouched(MergeNode node, MergeSide side) {
        Element base = requireNonNull(node.base);
        Element version = requireNonNull(side.of(node));
        return tree.isChangedOrMoved(node, side) || !tree.childrenOf(base).equals(tree.childrenOf(version));
    }

    /** Returns what an element would still have after a move and an edit. */
    private static String lastingPartOf(Element element) {
        if (!element.value("Id").isEmpty()) {
            return "#" + element.value("Id");
        }
        String name = element.isNode() || element.is(MachineParts.STATE) ? "" : element.value("Name");
        return Fingerprints.kindOf(element) + " " + name;
    }
}
