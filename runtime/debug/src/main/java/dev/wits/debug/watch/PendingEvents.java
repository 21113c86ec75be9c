package dev.wits.debug.watch;

import dev.wits.protocol.message.Pending;
import dev.wits.runtime.engine.DelayedEvent;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports one agent's delayed events whenever they have changed. */
final class PendingEvents {
    private static final int MOST_LISTED = 50;
    private static final int LONGEST_KEY = 200;

    private final LiveAgent agent;
    private Pending reported = Pending.NONE;

    PendingEvents(LiveAgent agent) {
        this.agent = agent;
    }

    /** Returns null if they are as they were at the last call. */
    @Nullable
    Pending news() {
        List<DelayedEvent> all = agent.pendingEvents();
        Pending latest = all.isEmpty()
                ? Pending.NONE
                : new Pending(
                        all.stream().limit(MOST_LISTED).map(this::describe).toList(),
                        Math.max(0, all.size() - MOST_LISTED));
        if (latest.equals(reported)) {
            return null;
        }
        reported = latest;
        return latest;
    }

    private Pending.Event describe(DelayedEvent delayed) {
        String key = delayed.key();
        return new Pending.Event(
                delayed.event().name(),
                nameOf(delayed.recipient()),
                key.length() <= LONGEST_KEY ? key : Values.start(key, LONGEST_KEY) + "…",
                delayed.due());
    }

    private String nameOf(@Nullable LiveEntity recipient) {
        if (recipient == null) {
            return Pending.Event.TEAM;
        }
        return recipient == agent.entity() ? Pending.Event.SELF : recipient.name();
    }
}
