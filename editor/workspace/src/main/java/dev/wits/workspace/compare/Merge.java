package dev.wits.workspace.compare;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;

/**
 * Two versions of a file, merged by element and attribute.
 *
 * @param result in our side's encoding and line endings
 * @param isClean false if it holds a {@link dev.wits.schema.project.Conflict}
 */
public record Merge(Document result, boolean isClean) {
    /** Merges well-formed files. The base is empty if both sides have added the file. */
    public static Merge of(Document base, Document ours, Document theirs) {
        if (base.text().equals(ours.text())) {
            return new Merge(theirs, true);
        }
        if (base.text().equals(theirs.text()) || ours.text().equals(theirs.text())) {
            return new Merge(ours, true);
        }
        Element ancestor =
                base.root().or(() -> Document.of(base.name(), "<Wits/>").root()).orElseThrow();
        Trios trios =
                new Trios(ancestor, ours.root().orElseThrow(), theirs.root().orElseThrow());
        Arrangement.arrange(trios);
        MergeWriter writer = new MergeWriter(trios.root, ours);
        Document result = ours.replace(0, ours.text().length(), writer.text(ours.lineEnding()));
        return new Merge(result, writer.conflicts() == 0);
    }
}
