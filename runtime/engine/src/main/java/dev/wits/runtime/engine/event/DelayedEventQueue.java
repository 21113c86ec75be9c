package dev.wits.runtime.engine.event;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a simulation's delayed events, as a binary heap with the next to be delivered on top. Each knows its index, so
 * cancelling one needs no search, as it would in a {@code PriorityQueue}.
 */
public final class DelayedEventQueue {
    private final List<DelayedEvent> heap = new ArrayList<>();

    /** The number that the next event to be sent gets. */
    public long nextNumber;

    /** Returns the next event to be delivered, if its time has come. */
    @Nullable
    DelayedEvent firstDueBy(long now) {
        return heap.isEmpty() || heap.get(0).due() > now ? null : heap.get(0);
    }

    void add(DelayedEvent event) {
        nextNumber = Math.max(nextNumber, event.number + 1);
        heap.add(event);
        siftUp(event, heap.size() - 1);
    }

    void remove(DelayedEvent event) {
        DelayedEvent last = heap.remove(heap.size() - 1);
        if (last != event) {
            siftDown(last, event.indexInSchedule);
            siftUp(last, last.indexInSchedule);
        }
    }

    private void siftUp(DelayedEvent event, int from) {
        int index = from;
        while (index > 0 && isBefore(event, heap.get((index - 1) / 2))) {
            int parent = (index - 1) / 2;
            put(heap.get(parent), index);
            index = parent;
        }
        put(event, index);
    }

    private void siftDown(DelayedEvent event, int from) {
        int index = from;
        while (2 * index + 1 < heap.size()) {
            int child = 2 * index + 1;
            if (child + 1 < heap.size() && isBefore(heap.get(child + 1), heap.get(child))) {
                child++;
            }
            if (!isBefore(heap.get(child), event)) {
                break;
            }
            put(heap.get(child), index);
            index = child;
        }
        put(event, index);
    }

    private void put(DelayedEvent event, int index) {
        heap.set(index, event);
        event.indexInSchedule = index;
    }

    private static boolean isBefore(DelayedEvent one, DelayedEvent other) {
        return DelayedEvent.DELIVERY_ORDER.compare(one, other) < 0;
    }
}
