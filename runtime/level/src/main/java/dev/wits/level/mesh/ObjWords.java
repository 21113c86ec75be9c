package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;

/** Goes through an OBJ file's statements word by word, past comments and over continued lines. */
final class ObjWords {
    private final String name;
    private final byte[] text;
    private final int start;
    private int position;
    private int wordStart;

    /** Takes UTF-8, or any code page, from an offset. It stays bytes, which is a third of the memory. */
    ObjWords(String name, byte[] text, int start) {
        this.name = name;
        this.text = text;
        this.start = start;
        this.position = start;
    }

    /** Starts again, before the first statement. */
    void rewind() {
        position = start;
        wordStart = start;
    }

    boolean hasMore() {
        return position < text.length;
    }

    /** Returns the statement's next word, or "" at its end. */
    String next() {
        while (hasMore() && (isSpace(text[position]) || continuation() > 0)) {
            position += Math.max(1, continuation());
        }
        wordStart = position;
        while (hasMore() && !endsWord(text[position]) && continuation() == 0) {
            position++;
        }
        return new String(text, wordStart, position - wordStart, UTF_8);
    }

    /** Goes on to the next line. What is skipped cannot be continued, as a name may end with a backslash. */
    void skipLine() {
        while (hasMore() && !isBreak(text[position])) {
            position++;
        }
        position++;
    }

    /** Returns where the latest word starts. */
    Location location() {
        String before = new String(text, start, wordStart - start, UTF_8);
        return new Source(name, before).at(before.length());
    }

    /** Returns the length of the backslash and line break that stand here, or 0. */
    private int continuation() {
        if (text[position] != '\\') {
            return 0;
        }
        int end = position + 1;
        while (end < text.length && isSpace(text[end])) {
            end++;
        }
        if (end == text.length || !isBreak(text[end])) {
            return 0;
        }
        return end - position + (end + 1 < text.length && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
    }

    private static boolean endsWord(byte c) {
        return isSpace(c) || isBreak(c) || c == '#';
    }

    private static boolean isSpace(byte c) {
        return c == ' ' || c == '\t';
    }

    private static boolean isBreak(byte c) {
        return c == '\n' || c == '\r';
    }
}
