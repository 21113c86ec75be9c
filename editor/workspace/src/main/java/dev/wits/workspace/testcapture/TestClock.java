package dev.wits.workspace.testcapture;

import dev.wits.protocol.message.TickRecord;
import java.math.BigDecimal;
import java.util.List;

/**
 * Keeps a test's clock at the recorded times. The clock rounds its total and not each step, so steady ticks of a
 * sixtieth of a second differ by a microsecond, and one {@code TickTime} still serves for all.
 */
final class TestClock {
    private static final double MICROS = 1e6;

    private final double tickTime;
    private final double start;
    private double total;

    TestClock(List<TickRecord> tapes) {
        long[] spans = tapes.stream()
                .mapToLong(tape -> tape.time() - tape.since())
                .sorted()
                .toArray();
        long usual = Math.max(spans[spans.length / 2], 1_000);
        double perSecond = Math.rint(MICROS / usual);
        tickTime = Math.abs(MICROS / perSecond - (double) usual) < 1 ? 1 / perSecond : usual / MICROS;
        long since = tapes.get(0).since();
        double onTheBeat = Math.rint(since / MICROS / tickTime) * tickTime;
        boolean needsTheFraction =
                Math.round(onTheBeat * MICROS) == since && Math.abs(onTheBeat * MICROS - (double) since) > 0.01;
        start = needsTheFraction ? onTheBeat : since / MICROS;
        total = start;
    }

    String tickTime() {
        return seconds(tickTime);
    }

    String start() {
        return seconds(start);
    }

    /** Moves on by one tick, and returns its {@code Duration}, or "" if the test's own will do. */
    String advance(TickRecord tape) {
        if (Math.round((total + tickTime) * MICROS) == tape.time()) {
            total += tickTime;
            return "";
        }
        double span = (tape.time() - Math.round(total * MICROS)) / MICROS;
        total += span;
        return seconds(span);
    }

    private static String seconds(double amount) {
        return BigDecimal.valueOf(amount).stripTrailingZeros().toPlainString() + "s";
    }
}
