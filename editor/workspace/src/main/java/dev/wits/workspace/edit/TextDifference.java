package dev.wits.workspace.edit;

import com.google.common.base.Strings;
import dev.wits.schema.xml.Document;

/** The one stretch in which two texts differ. */
public record TextDifference(int start, String removed, String inserted) {
    public static TextDifference between(String before, String after) {
        // Neither end splits a surrogate pair, half of which could not be encoded.
        String head = Strings.commonPrefix(before, after);
        String removed = before.substring(head.length());
        String inserted = after.substring(head.length());
        int tail = Strings.commonSuffix(removed, inserted).length();
        return new TextDifference(
                head.length(),
                removed.substring(0, removed.length() - tail),
                inserted.substring(0, inserted.length() - tail));
    }

    public Document apply(Document document) {
        return document.replace(start, start + removed.length(), inserted);
    }

    public Document revert(Document document) {
        return document.replace(start, start + inserted.length(), removed);
    }
}
