package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    private @Nullable Event considered;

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
                keep(events.get(i));
                passed = i + 1;
                return true;
            }
        }
        return false;
    }

    public boolean hasUnpassed() {
        return passed < offered;
    }

    /** Moves past the next offered event, and returns it. */
    public Event passNext() {
        return events.get(passed++);
    }

    /** Makes a copy of an event the one that was taken last. */
    public void keep(Event event) {
        taken = (taken == null ? types.newEvent() : taken).like(event);
    }

    /** Shows an event to the guards that will decide whether it is taken, or with null stops doing so. */
    public void consider(@Nullable Event event) {
        considered = event;
    }

    /** Returns what expressions know as {@code event}: the one being considered, or else the one taken last. */
    public @Nullable Event taken() {
        return considered != null ? considered : taken;
    }

    int passed() {
        return passed;
    }

    void pass(int count) {
        passed = count;
    }

    /** Returns the waiting events but for those that a witnessed agent's behaviour sent itself. They must not be kept. */
    public List<Event> fromOutside() {
        return waiting == 0
                ? List.of()
                : events.subList(0, waiting).stream()
                        .filter(event -> !event.isOwn)
                        .toList();
    }

    Map<String, Object> save() {
        return save(event -> true);
    }

    Map<String, Object> save(Predicate<Event> wanted) {
        return new TreeMap<>(Map.of(
                "waiting",
                        events.subList(0, waiting).stream()
                                .filter(wanted)
                                .map(Event::save)
                                .toList(),
                "taken", Stream.ofNullable(taken).map(Event::save).toList()));
    }

    void restore(Map<?, ?> saved) {
        for (Object event : SaveFormat.get(saved, "waiting", List.class)) {
            add(types.newEvent().restore((Map<?, ?>) event, types));
        }
        for (Object event : SaveFormat.get(saved, "taken", List.class)) {
            keep(types.newEvent().restore((Map<?, ?>) event, types));
        }
    }
}
