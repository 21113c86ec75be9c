package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.xml.Element;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the doubts that matter. If one side's element is in doubt but the other side left it alone, every reading gives
 * the same result.
 */
final class Ambiguities {
    private final Trios trios;

    /** What both sides seem to have deleted. One of them may rather have moved and changed it. */
    private final Set<String> deletedByBoth = new HashSet<>();

    private Ambiguities(Trios trios) {
        this.trios = trios;
    }

    static void mark(Trios trios) {
        Ambiguities ambiguities = new Ambiguities(trios);
        List<Trio> all = trios.all().stream().filter(trio -> !trio.isInLayout()).toList();
        for (Trio trio : all) {
            if (trio.ours == null && trio.theirs == null) {
                ambiguities.deletedByBoth.add(lastingPartOf(trio.model()));
            }
        }
        for (Trio trio : all) {
            trio.isInDoubt = ambiguities.matters(trio, Side.OURS) || ambiguities.matters(trio, Side.THEIRS);
        }
    }

    private boolean matters(Trio trio, Side side) {
        Element version = side.of(trio);
        Element other = side.other().of(trio);
        if (version == null) {
            return false;
        }
        if (trio.base == null) {
            return other == null && mayHaveBeenDeleted(version);
        }
        Doubt doubt = trios.doubtOf(trio, side);
        if (doubt == Doubt.NONE) {
            return false;
        }
        if (other == null || (doubt == Doubt.CONFUSED && mayHaveBeenDeleted(version))) {
            return true;
        }
        if (doubt == Doubt.CONFUSED) {
            return !areAlike(version.parent().orElseThrow(), other.parent().orElseThrow())
                    && (isTouched(trio, side.other()) || trios.doubtOf(trio, side.other()) == Doubt.CONFUSED);
        }
        boolean isSameEdit = areAlike(version, other)
                && trios.parentOf(version).equals(trios.parentOf(other))
                && !trios.isReordered(trio, side.other());
        return !isSameEdit && isTouched(trio, side.other());
    }

    private boolean mayHaveBeenDeleted(Element version) {
        return !deletedByBoth.isEmpty() && deletedByBoth.contains(lastingPartOf(version));
    }

    private boolean areAlike(Element one, Element other) {
        return trios.prints.of(one) == trios.prints.of(other);
    }

    private boolean isTouched(Trio trio, Side side) {
        Element base = requireNonNull(trio.base);
        Element version = requireNonNull(side.of(trio));
        return trios.isChangedOrMoved(trio, side) || !trios.childrenOf(base).equals(trios.childrenOf(version));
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
