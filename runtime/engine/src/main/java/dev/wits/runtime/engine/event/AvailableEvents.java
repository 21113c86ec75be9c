package dev.wits.runtime.engine.event;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events that nodes can take just now, oldest first, and how far the branch that is being ticked has come. */
class AvailableEvents {
    /** The places from {@link #size} on hold events to reuse. */
    final List<Event> events = new ArrayList<>(2);

    int size;

    /** The events from here on are not on offer yet. */
    int end;

    int passed;

    /** Adds a copy of an event, and returns the copy. */
    final Event add(Event event, EventTypes types) {
        if (size == events.size()) {
            events.add(types.newEvent());
        }
        Event copy = events.get(size++).like(event);
        copy.holder = this;
        copy.arrival = event.arrival;
        copy.isTaken = false;
        copy.isOld = false;
        copy.keptUntil = Event.NOT_KEPT;
        copy.origin = Event.NO_ORIGIN;
        return copy;
    }

    /** Moves past the next event that goes by a name, and returns it. Without one, it stays where it is. */
    final @Nullable Event passTo(String name) {
        for (int i = passed; i < end; i++) {
            if (events.get(i).matches(name)) {
                passed = i + 1;
                return events.get(i);
            }
        }
        return null;
    }

    /** Takes an event back, unless it is on offer already. */
    final void withdraw(Event event) {
        int place = events.subList(end, size).indexOf(event);
        if (place >= 0) {
            events.add(events.remove(end + place));
            size--;
        }
    }
}
