package dev.wits.workspace.edit;

import dev.wits.schema.xml.Document;

/** Editing a file as plain text, in a text box that knows only line feeds and printable characters. */
public final class TextEdits {
    private TextEdits() {}

    /** Returns a document's text as such a box shows it. */
    public static String shown(Document document) {
        return document.text().replaceAll("\r\n?", "\n").replaceAll("[\\p{Cntrl}&&[^\n\t]]", "\uFFFD");
    }

    /** Returns where an offset of the document lies in {@link #shown}. */
    public static int shownOffset(Document document, int offset) {
        String head =
                document.text().substring(0, Math.min(offset, document.text().length()));
        return head.replace("\r\n", "\n").length();
    }

    /** Makes a file read as the box now does. The result need not be well-formed. */
    public static Edit retype(String file, String typed) {
        return new Edit("Edit text", Address.ofFile(file), document -> {
            TextDifference difference = TextDifference.between(shown(document), typed);
            int start = skip(document.text(), 0, difference.start());
            int end = skip(document.text(), start, difference.removed().length());
            String inserted = difference.inserted().replace("\n", document.lineEnding());
            return new Edit.Result(document.replace(start, end, inserted), Edit.Result.WHOLE_FILE);
        });
    }

    private static int skip(String text, int from, int shownCharacters) {
        int at = from;
        for (int i = 0; i < shownCharacters; i++) {
            at += text.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }
}
