package dev.wits.workspace.edit;

import dev.wits.schema.xml.Element;

/** Reads the space and the XML comments between elements. */
public final class Whitespace {
    private Whitespace() {}

    public static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    public static int blanksBefore(String text, int from) {
        int at = from;
        while (at > 0 && isBlank(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** Steps back over blanks and line endings alike. */
    public static int spaceBefore(String text, int from) {
        int at = from;
        while (at > 0 && (isBlank(text.charAt(at - 1)) || isBreak(text.charAt(at - 1)))) {
            at--;
        }
        return at;
    }

    public static boolean startsLine(String text, int offset) {
        int at = blanksBefore(text, offset);
        return at > 0 && isBreak(text.charAt(at - 1));
    }

    public static boolean endsLine(String text, int offset) {
        int at = skipBlanks(text, offset);
        return at < text.length() && isBreak(text.charAt(at));
    }

    /** Returns where the line before ends, given an offset that {@link #startsLine}. */
    public static int endOfLineBefore(String text, int offset) {
        int at = blanksBefore(text, offset);
        return text.startsWith("\r\n", at - 2) ? at - 2 : at - 1;
    }

    /** Returns where an element starts, counting the XML comments on the lines directly above, which describe it. */
    public static int startWithRemarks(Element element) {
        String text = element.source().text();
        int start = element.start();
        while (startsLine(text, start)) {
            int end = blanksBefore(text, endOfLineBefore(text, start));
            int opening = text.startsWith("-->", end - 3) ? text.lastIndexOf("<!--", end) : -1;
            if (opening < 0 || text.indexOf("-->", opening) != end - 3 || !startsLine(text, opening)) {
                break;
            }
            start = opening;
        }
        return start;
    }

    /** Returns where an element ends, counting an XML comment that finishes its line. */
    public static int endWithRemark(Element element) {
        String text = element.source().text();
        int next = skipBlanks(text, element.end());
        if (!text.startsWith("<!--", next)) {
            return element.end();
        }
        int end = text.indexOf("-->", next + 4) + 3;
        return endsLine(text, end) ? end : element.end();
    }

    public static boolean isBreak(char character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t';
    }
}
