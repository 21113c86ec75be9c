package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.Conflict;
import dev.wits.schema.xml.Element;

/**
 * Deals with conflicts in the base. Where two branches have merged each other, git merges their common ancestors to make
 * a base. What conflicted there has no old value, so the two sides must have settled it alike.
 */
final class Unsettled {
    private Unsettled() {}

    static void mark(Trios trios) {
        for (Trio trio : trios.all()) {
            if (trio.base != null && trio.base.is(Conflict.TAG) && trio.ours == null && trio.theirs == null) {
                mark(trios, trios.parentOf(trio.base), Conflict.of(trio.base));
            }
        }
    }

    private static void mark(Trios trios, Trio subject, Conflict conflict) {
        if (conflict.isOverAnAttribute() && subject.ours != null && subject.theirs != null) {
            subject.unsettled.add(conflict.over());
            return;
        }
        Element base = requireNonNull(subject.base);
        boolean isOutermost = base.parent().flatMap(Element::parent).isEmpty();
        Trio around = isOutermost ? subject : trios.parentOf(base);
        if (around.ours == null || around.theirs == null) {
            around.isInDoubt = true;
        } else if (trios.prints.of(around.ours) != trios.prints.of(around.theirs)) {
            around.conflicts.add(new Conflict(
                    "how an earlier conflict over " + conflict.over() + " was settled",
                    around.ours.xml(),
                    around.theirs.xml()));
        }
    }
}
