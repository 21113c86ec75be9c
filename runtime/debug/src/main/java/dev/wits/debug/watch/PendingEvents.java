package dev.wits.debug.watch;

import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.event.DelayedEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports one agent's delayed events whenever they have changed. */
final class PendingEvents {
    private static final int MOST_LISTED = 50;
    private static final int LONGEST_KEY = 200;

    private final LiveAgent agent;
    private PendingDeliveries reported = PendingDeliveries.NONE;

    PendingEvents(LiveAgent agent) {
        this.agent = agent;
    }

    /** Returns null if they are as they were at the last call. */
    @Nullable
    PendingDeliveries news() {
        List<DelayedEvent> all = agent.pendingEvents();
        PendingDeliveries latest = all.isEmpty()
                ? PendingDeliveries.NONE
                : new PendingDeliveries(
                        all.stream().limit(MOST_LISTED).map(this::describe).toList(),
                        Math.max(0, all.size() - MOST_LISTED));
        if (latest.equals(reported)) {
            return null;
        }
        reported = latest;
        return latest;
    }

    private PendingDeliveries.Event describe(DelayedEvent delayed) {
        String key = delayed.key;
        String shown = key.length() <= LONGEST_KEY ? key : ValueText.start(key, LONGEST_KEY) + "…";
        return new PendingDeliveries.Event(delayed.event.name(), nameOf(delayed.recipient), shown, delayed.due());
    }

    private String nameOf(@Nullable LiveEntity recipient) {
        if (recipient == null) {
            return PendingDeliveries.Event.TEAM;
        }
        return recipient == agent.entity() ? PendingDeliveries.Event.SELF : recipient.name();
    }
}
