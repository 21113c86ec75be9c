package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element as the three versions of a merge have it, and where it ends up. */
public final class MergeNode {
    final Fingerprints prints;

    @Nullable
    Element base;

    @Nullable
    Element ours;

    @Nullable
    Element theirs;

    /** Null for the root, and for what is left out. */
    @Nullable
    MergeNode parent;

    final List<MergeNode> children = new ArrayList<>();
    final List<MergeConflict> conflicts = new ArrayList<>();

    /** The attributes that have no old value, because the base holds a conflict over them. */
    final Set<String> unsettled = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** Whether its versions may not be one element, and the result depends on that. */
    boolean isInDoubt;

    MergeNode(Fingerprints prints) {
        this.prints = prints;
    }

    /** Returns the version whose spelling the result keeps. */
    Element model() {
        return requireNonNull(ours != null ? ours : theirs != null ? theirs : base);
    }

    /** Returns whether it was there before, and a side has taken it out. */
    boolean isDeleted() {
        return base != null && (ours == null || theirs == null);
    }

    /** Positions are not worth a conflict: there, ours wins. The words of a note or a frame are. */
    boolean isOnlyLooks() {
        return isInLayout()
                && Stream.of(Parts.LAYOUT.name(), "Graph", "Box", "Arrow").anyMatch(model()::is);
    }

    boolean isOnlyLooks(String attribute) {
        return isOnlyLooks() || (isInLayout() && Stream.of("X", "Y").anyMatch(attribute::equalsIgnoreCase));
    }

    boolean isInLayout() {
        return NodeIds.definitionOf(model()).is(Parts.LAYOUT);
    }

    /** Returns whether both sides added it under one name, so that they must agree on all of it. */
    boolean isAddedTwice() {
        return base == null && ours != null && theirs != null && !Fingerprints.isOneOfAKind(ours) && !isOnlyLooks();
    }

    /** Returns which of our value and theirs stands, or nothing if they have changed it in two ways. */
    static <T> Optional<T> settle(T base, T ours, T theirs) {
        if (ours.equals(base)) {
            return Optional.of(theirs);
        }
        return theirs.equals(base) || theirs.equals(ours) ? Optional.of(ours) : Optional.empty();
    }
}
