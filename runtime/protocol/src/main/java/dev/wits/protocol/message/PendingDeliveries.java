package dev.wits.protocol.message;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * The delayed events that an agent has sent, and that have yet to be delivered.
 *
 * @param events the first to be delivered, in that order
 * @param more how many others there are
 */
public record PendingDeliveries(List<Event> events, int more) {
    public static final PendingDeliveries NONE = new PendingDeliveries(List.of(), 0);

    public PendingDeliveries {
        events = List.copyOf(events);
    }

    /**
     * One delayed event.
     *
     * @param to {@link #SELF}, {@link #TEAM} or the name of an entity
     * @param key what cancels it, or ""
     * @param due the game's time when it is to be delivered, in microseconds
     */
    public record Event(String name, String to, String key, long due) {
        public static final String SELF = "Self";
        public static final String TEAM = "Team";

        /** Returns how long it has to go at a time in seconds, such as "1.25s". It is "0s" only once it is due. */
        public String timeLeft(double time) {
            BigDecimal left = BigDecimal.valueOf(Math.max(0, due - Math.round(time * 1e6)), 6);
            return left.setScale(2, RoundingMode.UP).stripTrailingZeros().toPlainString() + "s";
        }

        /** Returns where it goes and what cancels it, such as "to Team, key door". */
        public String details() {
            return "to " + to + (key.isEmpty() ? "" : ", key " + key);
        }
    }
}
