package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.xml.Element;

/**
 * Deals with conflicts in the base. Where two branches have merged each other, git merges their common ancestors to make
 * a base. What conflicted there has no old value, so the two sides must have settled it alike.
 */
final class BaseConflicts {
    private BaseConflicts() {}

    static void mark(MergeTree tree) {
        for (MergeNode node : tree.all) {
            if (node.base != null && node.base.is(MergeConflict.TAG) && node.ours == null && node.theirs == null) {
                mark(tree, tree.parentOf(node.base), MergeConflict.of(node.base));
            }
        }
    }

    private static void mark(MergeTree tree, MergeNode subject, MergeConflict conflict) {
        if (conflict.isOverAnAttribute() && subject.ours != null && subject.theirs != null) {
            subject.unsettled.add(conflict.over());
            return;
        }
        Element base = requireNonNull(subject.base);
        boolean isOutermost = base.parent().flatMap(Element::parent).isEmpty();
        MergeNode around = isOutermost ? subject : tree.parentOf(base);
        if (around.ours == null || around.theirs == null) {
            around.isInDoubt = true;
        } else if (tree.prints.of(around.ours) != tree.prints.of(around.theirs)) {
            around.conflicts.add(new MergeConflict(
                    "how an earlier conflict over " + conflict.over() + " was settled",
                    around.ours.xml(),
                    around.theirs.xml()));
        }
    }
}
