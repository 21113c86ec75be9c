package dev.wits.runtime.engine.save;

import java.util.function.Function;

/**
 * Adds up a save's unpacked contents, and throws once they pass a limit. Writing and reading count alike, so a save
 * that could not be read is never written.
 */
final class SaveSize {
    private static final long MOST_BYTES = 1L << 30;
    private static final long MOST_VALUES = 50_000_000;
    private static final int MOST_TEXT_BYTES = 64 << 20;
    private static final int MOST_ITEMS = 10_000_000;

    private final Function<String, RuntimeException> refusal;
    private long textBytes;
    private long values;

    private SaveSize(Function<String, RuntimeException> refusal) {
        this.refusal = refusal;
    }

    static SaveSize forWriting() {
        return new SaveSize(excess -> new IllegalStateException(
                "This save would hold " + excess + ", which is the limit; save the agents one by one"));
    }

    static SaveSize forReading() {
        return new SaveSize(excess -> new IllegalArgumentException(
                "This save unpacks to " + excess + ", which is the limit; it is probably damaged"));
    }

    void addText(int bytes) {
        textBytes += bytes;
        require(bytes <= MOST_TEXT_BYTES, "a text of more than 64 MB");
        require(textBytes <= MOST_BYTES, "more than 1 GB of text");
    }

    /** Counts the items of a list or a map. */
    void addItems(int count) {
        values += count;
        require(count <= MOST_ITEMS, "a list of more than 10,000,000 values");
        require(values <= MOST_VALUES, "more than 50,000,000 values");
    }

    private void require(boolean isWithinLimit, String excess) {
        if (!isWithinLimit) {
            throw refusal.apply(excess);
        }
    }
}
