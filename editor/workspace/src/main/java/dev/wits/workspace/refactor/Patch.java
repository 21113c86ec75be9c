package dev.wits.workspace.refactor;

import dev.wits.schema.xml.Document;
import java.util.Collection;
import java.util.Comparator;

/** XML to put in the place of a stretch of a file. */
record Patch(int start, int end, String xml) {
    /** Makes patches that do not overlap, and reads the document again only once. */
    static Document apply(Document document, Collection<Patch> patches) {
        if (patches.isEmpty()) {
            return document;
        }
        int start = patches.stream().mapToInt(Patch::start).min().orElseThrow();
        int end = patches.stream().mapToInt(Patch::end).max().orElseThrow();
        return document.replace(start, end, apply(document.text(), start, end, patches));
    }

    /** Returns a stretch of a text as the patches inside it leave it. */
    static String apply(String text, int start, int end, Collection<Patch> patches) {
        StringBuilder patched = new StringBuilder();
        int at = start;
        for (Patch patch : patches.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Patch::start).thenComparingInt(Patch::end))
                .toList()) {
            patched.append(text, at, patch.start).append(patch.xml);
            at = patch.end;
        }
        return patched.append(text, at, end).toString();
    }
}
