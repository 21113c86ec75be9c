package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine's internal queue. It reuses its events, as an inbox does. */
public final class EventQueue {
    private final EventTypes types;
    private final List<Event> events = new ArrayList<>(2);
    private int head;
    private int tail;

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
            clear();
            return null;
        }
        return events.get(head++);
    }

    public void clear() {
        head = 0;
        tail = 0;
    }
}
