package dev.wits.workspace.merge;

import dev.wits.schema.xml.Element;
import org.jspecify.annotations.Nullable;

/** One of the two versions that are merged. */
enum MergeSide {
    OURS,
    THEIRS;

    MergeSide other() {
        return this == OURS ? THEIRS : OURS;
    }

    @Nullable
    Element of(MergeNode node) {
        return this == OURS ? node.ours : node.theirs;
    }
}
