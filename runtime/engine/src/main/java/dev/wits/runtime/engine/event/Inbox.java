package dev.wits.runtime.engine.event;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An agent's waiting events. A tick offers those that came before it began, and then drops them. Inside a loop, its
 * {@link LoopBacklog} is on offer instead.
 */
public final class Inbox {
    public static final int PLACES = 1024;

    final EventTypes types;
    private final AvailableEvents waiting = new AvailableEvents();
    AvailableEvents current = waiting;

    @Nullable
    Event taken;

    private @Nullable Event considered;
    private long stamp;
    long takes;
    long leftOverAt;
    private boolean inExtraRound;

    public Inbox(EventTypes types) {
        this.types = types;
    }

    /** Adds a copy of an event and returns it, or returns null if the inbox is full. */
    public @Nullable Event add(Event event) {
        if (waiting.size - waiting.end == PLACES) {
            return null;
        }
        Event copy = waiting.add(event, types);
        copy.arrival = nextStamp();
        return copy;
    }

    public void offer() {
        waiting.end = waiting.size;
        waiting.passed = 0;
    }

    public void dropOffered() {
        for (int i = waiting.end; i < waiting.size; i++) {
            Collections.swap(waiting.events, i - waiting.end, i);
        }
        waiting.size -= waiting.end;
        waiting.end = 0;
    }

    /** Takes the first offered event of a name that has not been passed, if there is one. */
    public boolean take(String name) {
        Event event = current.passTo(name);
        if (event != null) {
            markTaken(event);
            keep(event);
        }
        return event != null;
    }

    /** Notes that an offered event, which has been passed, has had its effect. */
    public void markTaken(Event event) {
        event.isTaken = true;
        takes++;
    }

    /** Counts the offered events that have been taken. */
    public long takes() {
        return takes;
    }

    public boolean hasUnpassed() {
        return current.passed < current.end;
    }

    /** Returns whether a loop has a use for any event that has not been passed. */
    public boolean offersAnyTo(LoopEvents loopEvents) {
        for (int i = current.passed; i < current.end; i++) {
            if (loopEvents.admits(current.events.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the next offered event. */
    public Event peek() {
        return current.events.get(current.passed);
    }

    /** Moves past the next offered event, and returns it. */
    public Event passNext() {
        return current.events.get(current.passed++);
    }

    /** Offers only so many events, and returns how many were on offer before. */
    public int offerOnly(int count) {
        int before = current.end;
        current.end = count;
        return before;
    }

    /** Returns a number that puts in order the things that happen within ticks. It is not saved. */
    public long stamp() {
        return stamp;
    }

    public long nextStamp() {
        return ++stamp;
    }

    /** Notes that a loop's body has ended with events still kept for it. */
    void noteLeftOver() {
        leftOverAt = nextStamp();
    }

    public boolean hasLeftOverSince(long since) {
        return leftOverAt > since;
    }

    /** Returns whether nodes are being ticked only for the sake of events, so that no time passes for them. */
    public boolean isInExtraRound() {
        return inExtraRound;
    }

    public void setInExtraRound(boolean extra) {
        inExtraRound = extra;
    }

    /** Makes a copy of an event the one that was taken last. */
    public void keep(Event event) {
        taken = (taken == null ? types.newEvent() : taken).like(event);
        taken.replacements++;
    }

    /** Copies the event that was taken last, if there is one, into a ref from {@link #reserveCopy}. */
    public void copyTaken(LiveAgent agent, int ref) {
        if (taken != null && agent.refs[ref] instanceof Event copy) {
            copy.like(taken);
        } else if (taken != null) {
            agent.refs[ref] = types.newEvent().like(taken);
        }
    }

    /** Reserves one of the agent's refs for a copy of an event. */
    public static int reserveCopy(StateAllocator allocator) {
        int ref = allocator.layout().oneRef();
        allocator.keep(
                "event",
                agent -> agent.refs[ref] instanceof Event copy ? List.of(copy.save()) : List.of(),
                (agent, saved) -> {
                    for (Object event : (List<?>) saved) {
                        agent.refs[ref] = agent.eventTypes().newEvent().restore((Map<?, ?>) event, agent.eventTypes());
                    }
                    return true;
                });
        return ref;
    }

    /**
     * Ticks a node for which {@code event} is an earlier one. If the node takes a new event, that is the last for
     * everyone, and a flag in the agent's ints is cleared.
     */
    public Status tickWithCopy(LiveAgent agent, Task node, Event copy, int flag) {
        Event outer = taken;
        int replacements = copy.replacements;
        taken = copy;
        try {
            return node.tick(agent);
        } finally {
            taken = outer;
            if (copy.replacements != replacements) {
                keep(copy);
                agent.ints[flag] = 0;
            }
        }
    }

    /** Shows an event to the guards that will decide whether it is taken, or with null stops doing so. */
    public void consider(@Nullable Event event) {
        considered = event;
    }

    /** Returns what expressions know as {@code event}: the one being considered, or else the one taken last. */
    public @Nullable Event taken() {
        return considered != null ? considered : taken;
    }

    public int passed() {
        return current.passed;
    }

    public void pass(int count) {
        current.passed = count;
    }

    /** Returns the waiting events. They must not be kept. */
    public List<Event> waiting() {
        return waiting.size == 0 ? List.of() : List.copyOf(waiting.events.subList(0, waiting.size));
    }

    public Map<String, Object> save(Predicate<Event> wanted) {
        List<?> saved = waiting().stream().filter(wanted).map(Event::save).toList();
        return new TreeMap<>(Map.of("waiting", saved, "taken", taken == null ? List.of() : List.of(taken.save())));
    }

    public void restore(Map<?, ?> saved) {
        for (Object event : SaveFormat.get(saved, "waiting", List.class)) {
            add(types.newEvent().restore((Map<?, ?>) event, types));
        }
        for (Object event : SaveFormat.get(saved, "taken", List.class)) {
            keep(types.newEvent().restore((Map<?, ?>) event, types));
        }
    }
}
