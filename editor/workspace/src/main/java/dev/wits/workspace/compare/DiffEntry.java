package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import java.util.Locale;
import java.util.Optional;

/**
 * One difference between two versions.
 *
 * @param subject the element in the later version or, if it was removed, in the earlier
 * @param place where it shows in the later version: itself, or what it was removed from, if that is a definition or in one
 * @param path the labels from its definition down to it
 * @param detail says more, or is ""
 */
public record DiffEntry(Kind kind, Element subject, Optional<Element> place, String path, String detail) {
    /** What happened. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        MOVED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public String toString() {
        return "%-7s %s%s".formatted(kind.word(), path, detail.isEmpty() ? "" : ": " + detail);
    }
}
