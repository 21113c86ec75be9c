package dev.wits.runtime.engine.event;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine's internal queue, and behind it its external one. It reuses its events, as an inbox does. */
public final class EventQueue {
    private final EventTypes types;
    private final List<Event> events = new ArrayList<>(2);
    private int head;
    private int tail;

    /** It is made on first use, since few machines have any. */
    private @Nullable EventQueue external;

    public EventQueue(EventTypes types) {
        this.types = types;
    }

    public void add(Event event) {
        if (tail == events.size()) {
            events.add(types.newEvent());
        }
        events.get(tail++).like(event);
    }

    /** Returns the oldest event, which holds until the queue is next found empty, or null. */
    public @Nullable Event poll() {
        if (head == tail) {
            head = 0;
            tail = 0;
            return null;
        }
        return events.get(head++);
    }

    void addExternal(Event event) {
        if (external == null) {
            external = new EventQueue(types);
        }
        external.add(event);
    }

    /** Does the same as {@link #poll} for the events that were sent to {@code Machine}. */
    public @Nullable Event pollExternal() {
        return external == null ? null : external.poll();
    }

    public void clear() {
        head = 0;
        tail = 0;
        if (external != null) {
            external.clear();
        }
    }
}
