package dev.wits.workspace.edit;

import dev.wits.schema.xml.Document;

/** The one stretch in which two texts differ. */
public record TextDifference(int start, String removed, String inserted) {
    public static TextDifference between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        // Half of a surrogate pair cannot be encoded, so the stretch takes in whole characters.
        if (head > 0 && Character.isHighSurrogate(before.charAt(head - 1))) {
            head--;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        if (tail > 0 && Character.isLowSurrogate(before.charAt(before.length() - tail))) {
            tail--;
        }
        return new TextDifference(
                head, before.substring(head, before.length() - tail), after.substring(head, after.length() - tail));
    }

    public Document apply(Document document) {
        return document.replace(start, start + removed.length(), inserted);
    }

    public Document revert(Document document) {
        return document.replace(start, start + inserted.length(), removed);
    }
}
