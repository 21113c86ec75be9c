package dev.wits.runtime.engine.event;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.save.SaveFormat;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An event that waits in an {@link Outbox} for its time. It is reused once it has been delivered or cancelled. */
public final class DelayedEvent {
    /** Numbers repeat only where the save of one agent has been restored beside others. */
    static final Comparator<DelayedEvent> DELIVERY_ORDER = Comparator.comparingLong(DelayedEvent::due)
            .thenComparingLong(delayed -> delayed.number)
            .thenComparingLong(delayed -> delayed.owner.entity().id());

    final LiveAgent owner;
    public final Event event;

    /** Counts a simulation's delayed events in the order of sending. */
    public long number;

    /** What cancels it, or "". */
    public String key = "";

    /** The entity that it is for, or null if it is for the team of {@link #side}. */
    public @Nullable LiveEntity recipient;

    String side = "";
    int indexInOutbox;
    int indexInSchedule;

    public DelayedEvent(LiveAgent owner, Event event) {
        this.owner = owner;
        this.event = event;
    }

    /** Returns when it is to be delivered, in the clock's microseconds. */
    public long due() {
        return event.due;
    }

    public Map<String, @Nullable Object> save() {
        Map<String, @Nullable Object> saved = new TreeMap<>();
        saved.put("event", event.save());
        saved.put("left", event.due - owner.now());
        saved.put("number", number);
        saved.put("key", key);
        saved.put("to", recipient == null ? side : recipient);
        saved.put("own", event.isOwn);
        return saved;
    }

    void restore(Map<?, ?> saved) {
        event.restore(SaveFormat.get(saved, "event", Map.class), owner.eventTypes());
        event.due = owner.now() + SaveFormat.get(saved, "left", Long.class);
        event.isOwn = SaveFormat.get(saved, "own", Boolean.class);
        number = SaveFormat.get(saved, "number", Long.class);
        key = SaveFormat.get(saved, "key", String.class);
        recipient = saved.get("to") instanceof LiveEntity entity ? entity : null;
        side = recipient == null ? SaveFormat.get(saved, "to", String.class) : "";
    }
}
