package dev.wits.editor.debug.game;

import dev.wits.protocol.history.GameHistory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the latest lines that pass a filter in a whole history, which has far more than the log shows. It reads only
 * what is new since the last time, and is for one thread at a time.
 */
final class LogSearch {
    private final GameHistory history;
    private final LogFilter filter;

    /** Those of the ticks before {@link #next}. A later tick may still gain lines. */
    private final Deque<LogLine> settled = new ArrayDeque<>();

    private long next;

    LogSearch(GameHistory history, LogFilter filter) {
        this.history = history;
        this.filter = filter;
    }

    boolean isOf(GameHistory other, LogFilter wanted) {
        return history.equals(other) && filter.equals(wanted);
    }

    List<LogLine> lines() {
        long last = history.latest().tick();
        between(next, last - 1).forEach(line -> {
            settled.add(line);
            if (settled.size() > LogLine.MOST) {
                settled.removeFirst();
            }
        });
        next = last;
        return Stream.concat(settled.stream(), between(last, last)).toList();
    }

    private Stream<LogLine> between(long from, long to) {
        return from > to
                ? Stream.empty()
                : history.notes(from, to)
                        .flatMap(note -> LogLine.of(note.report()).stream())
                        .filter(filter::passes);
    }
}
