package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An agent's waiting events. A tick offers those that came before it began, and then drops them. */
public final class Inbox {
    public static final int PLACES = 1024;

    private final EventTypes types;
    private final List<Event> events = new ArrayList<>(2);
    private int waiting;
    private int offered;
    private int passed;
    private @Nullable Event taken;

    Inbox(EventTypes types) {
        this.types = types;
    }

    /** Adds a copy of an event and returns it, or returns null if the inbox is full. */
    @Nullable
    Event add(Event event) {
        if (waiting - offered == PLACES) {
            return null;
        }
        if (waiting == events.size()) {
            events.add(types.newEvent());
        }
        return events.get(waiting++).like(event);
    }

    void offer() {
        offered = waiting;
        passed = 0;
    }

    void dropOffered() {
        for (int i = offered; i < waiting; i++) {
            Collections.swap(events, i - offered, i);
        }
        waiting -= offered;
        offered = 0;
    }

    /** Takes the first offered event of a name that has not been passed, if there is one. */
    public boolean take(String name) {
        for (int i = passed; i < offered; i++) {
            if (events.get(i).matches(name)) {
                taken = (taken == null ? types.newEvent() : taken).like(events.get(i));
                passed = i + 1;
                return true;
            }
        }
        return false;
    }

    /** Returns the event that was taken last, which expressions know as {@code event}. */
    public @Nullable Event taken() {
        return taken;
    }

    int passed() {
        return passed;
    }

    void pass(int count) {
        passed = count;
    }
}
