package dev.wits.runtime.engine.event;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The delayed events that one agent has sent, until they are delivered. Each is also in the {@link DelayedEventQueue}. */
public final class Outbox {
    private static final int PLACES = 1024;

    private static final FaultException FULL = new FaultException("the agent has 1,024 delayed events pending, which"
            + " is the limit, so this one is not sent; send fewer, or <Cancel> those that are no longer wanted");

    private final LiveAgent owner;
    private final DelayedEventQueue schedule;

    /** The first {@link #size} are pending, in no order. The rest wait to be used again. */
    private final List<DelayedEvent> events = new ArrayList<>(2);

    private int size;

    public Outbox(LiveAgent owner) {
        this.owner = owner;
        this.schedule = owner.simulation().schedule;
    }

    /**
     * Keeps a copy of an event for later, or throws a fault if there is no room.
     *
     * @param recipient null for the team that the agent is in now
     * @param delay in microseconds
     * @param isOwn false if a test sends it in the behaviour's place
     */
    public void add(Event event, @Nullable LiveEntity recipient, long delay, String key, boolean isOwn) {
        if (size >= PLACES) {
            throw FULL;
        }
        DelayedEvent delayed = spare();
        delayed.event.like(event);
        delayed.event.due = owner.now() + delay;
        delayed.event.isOwn = isOwn;
        delayed.number = schedule.nextNumber;
        delayed.key = key;
        delayed.recipient = recipient;
        delayed.side = recipient == null ? owner.team().side : "";
        enter(delayed);
        if (isOwn && owner.observers != null) {
            owner.observers.call(owner.observers.data, observer -> observer.scheduled(owner, delayed.event));
        }
    }

    private DelayedEvent spare() {
        if (size == events.size()) {
            events.add(new DelayedEvent(owner, owner.eventTypes().newEvent()));
        }
        return events.get(size);
    }

    private void enter(DelayedEvent spare) {
        spare.indexInOutbox = size++;
        schedule.add(spare);
    }

    /** Drops the pending events that have a key. Those without one cannot be cancelled. */
    public void cancel(String key) {
        for (int i = size - 1; i >= 0 && !key.isEmpty(); i--) {
            if (events.get(i).key.equals(key)) {
                remove(events.get(i));
            }
        }
    }

    void remove(DelayedEvent delayed) {
        schedule.remove(delayed);
        size--;
        events.get(size).indexInOutbox = delayed.indexInOutbox;
        Collections.swap(events, delayed.indexInOutbox, size);
    }

    public void clear() {
        while (size > 0) {
            remove(events.get(size - 1));
        }
    }

    /** Returns the pending events in the order of delivery. It is for tools, and allocates. They must not be kept. */
    public List<DelayedEvent> pending() {
        return events.subList(0, size).stream()
                .sorted(DelayedEvent.DELIVERY_ORDER)
                .toList();
    }

    public void restore(List<?> saved) {
        for (Object each : saved) {
            DelayedEvent delayed = spare();
            delayed.restore((Map<?, ?>) each);
            enter(delayed);
        }
    }
}
