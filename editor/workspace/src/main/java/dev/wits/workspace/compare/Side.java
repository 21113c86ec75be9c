package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import org.jspecify.annotations.Nullable;

/** One of the two versions that are merged. */
enum Side {
    OURS,
    THEIRS;

    Side other() {
        return this == OURS ? THEIRS : OURS;
    }

    @Nullable
    Element of(Trio trio) {
        return this == OURS ? trio.ours : trio.theirs;
    }
}
