package dev.wits.workspace;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.TextDifference;

/** What one step of the history did to one file. */
sealed interface FileChange {
    Document apply(Document before);

    Document revert(Document after);

    /** Keeps only the text that changed, so a long history of a large file is small. */
    record Edited(TextDifference difference) implements FileChange {
        @Override
        public Document apply(Document before) {
            return difference.apply(before);
        }

        @Override
        public Document revert(Document after) {
            return difference.revert(after);
        }
    }

    /** Keeps both versions whole, since the one from disk may have another encoding, or none. */
    final class Replaced implements FileChange {
        private final byte[] earlier;
        private final byte[] later;

        Replaced(Document earlier, Document later) {
            this.earlier = earlier.bytes();
            this.later = later.bytes();
        }

        @Override
        public Document apply(Document before) {
            return Document.read(before.name(), later);
        }

        @Override
        public Document revert(Document after) {
            return Document.read(after.name(), earlier);
        }
    }
}
