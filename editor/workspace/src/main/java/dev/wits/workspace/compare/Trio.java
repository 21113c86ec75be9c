package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.Conflict;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One element as the three versions of a merge have it, and where it ends up. */
final class Trio {
    @Nullable
    Element base;

    @Nullable
    Element ours;

    @Nullable
    Element theirs;

    /** Null for the root, and for what is left out. */
    @Nullable
    Trio parent;

    final List<Trio> children = new ArrayList<>();
    final List<Conflict> conflicts = new ArrayList<>();

    /** Returns the version whose spelling the result keeps. */
    Element model() {
        return requireNonNull(ours != null ? ours : theirs != null ? theirs : base);
    }

    /** Returns whether it was there before, and a side has taken it out. */
    boolean isDeleted() {
        return base != null && (ours == null || theirs == null);
    }

    /** Positions are not worth a conflict: there, ours wins. */
    boolean isOnlyLooks() {
        return Identities.definitionOf(model()).is("Layout");
    }

    /** Returns which of our value and theirs stands, or nothing if they have changed it in two ways. */
    static <T> Optional<T> settle(T base, T ours, T theirs) {
        if (ours.equals(base)) {
            return Optional.of(theirs);
        }
        return theirs.equals(base) || theirs.equals(ours) ? Optional.of(ours) : Optional.empty();
    }
}
