package dev.wits.schema.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The decoded text of a file, which can turn an offset into a line and a column. */
public final class Source {
    private final String name;
    private final String text;
    private final int[] lineStarts;

    public Source(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = lineStartsOf(text);
    }

    private static int[] lineStartsOf(String text) {
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '\n' || (letter == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public Location at(int offset) {
        return new Location(this, Math.max(0, Math.min(offset, text.length())));
    }

    /** Returns the place of a line and column, both counted from 1. */
    public Location at(int line, int column) {
        int index = Math.max(0, Math.min(line, lineStarts.length) - 1);
        return at(lineStarts[index] + Math.max(0, column - 1));
    }

    int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int columnOf(int offset) {
        return offset - lineStarts[lineOf(offset) - 1] + 1;
    }
}
